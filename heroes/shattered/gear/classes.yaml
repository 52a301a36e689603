# The gear that each class has unless the hero's own file says otherwise.
# The Warrior's seal and the Huntress's sparing of tall grass follow from the class itself.
mage: { staff: { magicMissile: true } }
rogue: { artifacts: { cloak: true } }
huntress: { bow: spirit bow }
