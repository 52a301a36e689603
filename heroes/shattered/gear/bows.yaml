spirit bow: { accuracy: 2.25, pointBlank: 0.25, min: 1, levelsPerMin: 5, max: 6, levelsPerMax: 2.5 }
