name: Storm
island: 24
witch: 7
bridges: {4: 10, 13: 19}
wands: [3, 11, 16, 21]
