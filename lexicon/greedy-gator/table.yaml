# The real board by touch. A family may have the boxed game, so a shape is only ever told of the paper set.

phrases:
  table.leave: [play without the board, I haven't got the board, I don't have the board, no more board, you roll, roll for me,
                you do the rolling, can you roll]

keywords:
  table.leave: [you roll, you to roll, you spin, you do the roll, you do the rolling, you do the gator, roll for me, roll it for me, spin for me,
                find the gator, lost the gator, haven't got the gator, haven't got a gator, don't have the gator, don't have a gator,
                gator is broken, gator broke, bridge is broken, bridge broke, find the spinner, lost the spinner]
  table.pieces: [monkeys, parrots, momo, ziggy, banjo, noodle, marmalade, polly, captain, feather, sunshine, rainbow, shape.round,
                 shape.triangle]
  table.places: [plank, bridge, start, shape.star, shape.cross, shape.square, shape.dots, shape.bank, shape.one dot, shape.two dots,
                 shape.three dots]
  table.spots: [plank.1, plank.2, plank.3, plank.4, plank.5, plank.6, plank.7]
  shape.round: [round, circle, circles, ears]
  shape.triangle: [triangle, triangles, pointy]
  shape.star: [star]
  shape.cross: [cross]
  shape.square: [square]
  shape.dots: [dots, bumps, spots]
  shape.bank: [bank, banks, far bank, wavy]
  shape.one dot: [one dot, one spot, one bump]
  shape.two dots: [two dots, two spots, two bumps]
  shape.three dots: [three dots, three spots, three bumps]
  # By their places from the monkeys' start.
  plank.1: [orange one]
  plank.2: [orange two]
  plank.3: [orange three]
  plank.4: [safe plank, middle plank, safe one]
  plank.5: [blue three]
  plank.6: [blue two]
  plank.7: [blue one]

topics:
  everyday: [bump, dot, dots, numbers, paper, shape, spinner, square, star, strips, triangle, triangles, wavy]

lines:
  # How each feels
  touch.monkeys: "The paper monkeys are all round, with two ears."
  touch.parrots: "The paper parrots are all pointy triangles."
  touch.alone: "{Who} is the {mover} {spot}."
  touch.among: "{Who} can be any {mover} {spot}."
  touch.loose: "Take the {mover} that's out of its place."
  touch.yours: "The {side} are yours."
  touch.theirs: "The {side} are for {players}."
  touch.plank: "On the paper board, the planks are long strips. Their dots tell you their numbers."
  touch.space: "On the paper board, a plank's dots tell you its number. You can ask me: where is orange two?"
  touch.bridge: "On the paper board, the bridge is seven long planks, between two wavy banks."
  touch.start: "On the paper board, monkeys start on the wavy bank with a round shape. Parrots start on the one with a triangle."
  touch.dotted: "On the paper board, {planks} have {count} dots."
  touch.dotted@1: "On the paper board, {planks} have one dot."
  touch.shape.star: "On the paper board, the star is on the safe plank, in the middle."
  touch.shape.cross: "On a paper spinner, the cross means a miss."
  touch.shape.square: "On a paper spinner, the square means that your plank flips."
  touch.shape.dots: "On the paper board, a plank's dots tell you its number."
  touch.shape.bank: "On the paper board, the banks are the two wavy ends."

  # Where each goes
  touch.team: "the {side}"
  touch.counted: "{count} {side}"
  touch.counted@1: "one {mover}"
  touch.on: "on {plank}"
  touch.start of monkeys: at the start, by the coconuts
  touch.start of parrots: at the start, by the bananas
  touch.across: "on the far bank, by the {fruit}"
  touch.belongs: "{Who} should be {spot}."
  touch.group: "{movers} {spot}"
  touch.belong: "There should be {groups}."
  touch.put: "Put {who} {spot}."
  # Some of the team may still be in their places.
  touch.need: "We need {who} {spot}."
  touch.bank.monkeys: the wavy end with the round shape
  touch.bank.parrots: the wavy end with the triangle
  touch.way: "On the paper board, count {count} planks from {bank}. It has {count} dots."
  touch.way@0: "On the paper board, that's {bank}."
  touch.way@1: "On the paper board, that's the plank with one dot, next to {bank}."
  touch.way.safe: "On the paper board, that's the middle plank, with the star."
  table.in play.ask (question): "Did the gator flip a plank?"
  table.in play.help: "Say yes if your roll did it. If it was just a bump, say no, and I'll help."
  table.leave.help: "Yes keeps our game, and I roll and move the pieces. No keeps the real board."
