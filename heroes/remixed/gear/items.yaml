toxicGas: { gas: 1000 }
psionicBlast: { share: 2/3, blindness: 3-5 }
