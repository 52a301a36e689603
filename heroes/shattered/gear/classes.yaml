# What each class has unless its hero says otherwise. The Warrior's seal and the Huntress's care for grass go by the class itself.
mage: { staff: { magicMissile: true } }
rogue: { artifacts: { cloak: true } }
huntress: { bow: spirit bow }
