name: "Zoë's sea"
island: 14
witch: 3
bridges: {2: 9}
wands: [1, 6, 10, 12]
spinner: [1, 1, 2, 2, witch, witch]
