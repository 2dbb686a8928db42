name: Lagoon
island: 14
witch: 3
bridges: {2: 9}
wands: [1, 6, 10, 12]
