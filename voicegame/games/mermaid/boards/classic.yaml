name: Classic
island: 20
witch: 4
bridges: {3: 9, 12: 17}
wands: [2, 10, 14, 18]
spinner: [1, 1, 2, 2, witch, witch]   # optional
