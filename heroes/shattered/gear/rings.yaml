haste: { factor: 1.175 } # multiplies speed
accuracy: { factor: 1.3 }
evasion: { factor: 1.125 }
furor: { factor: 1.09051 } # divides the time of attacks and throws
energy: { factor: 1.175 } # multiplies passive recharge
