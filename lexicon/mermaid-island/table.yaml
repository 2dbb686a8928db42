# The real board by touch. A family may have the boxed game, so a shape is only ever told of the paper set.

phrases:
  table.leave: [play without the board, I haven't got the board, I don't have the board, no more board, you spin, spin for me,
                you do the spinning, can you spin]

keywords:
  table.leave: [you spin, you to spin, you do the spin, you do the spinning, you do the spinner, spin for me, spin it for me, no spinner,
                spinner is broken,
                spinner broke, spinner's broken, find the spinner, lost the spinner, haven't got a spinner, haven't got the spinner,
                don't have a spinner, don't have the spinner]
  table.pieces: [bubbles, daisy, coco, mermaid, witch, wand, shape.circle, shape.heart, shape.diamond, shape.hat, shape.star, shape.one dot,
                 shape.two dots, shape.three dots]
  table.places: [start, island, bridge, shape.square, shape.triangle, shape.arch, shape.cloud, shape.dots, shape.line]
  shape.circle: [circle, circles, round]
  shape.heart: [heart, love heart]
  shape.diamond: [diamond]
  shape.hat: [hat, pointy hat]
  shape.star: [star, stars]
  shape.one dot: [one dot, one spot, one bump]
  shape.two dots: [two dots, two spots, two bumps]
  shape.three dots: [three dots, three spots, three bumps]
  shape.square: [square]
  shape.triangle: [triangle]
  shape.arch: [arch, arches]
  shape.cloud: [cloud]
  shape.dots: [dots, bumps, spots]
  shape.line: [line, string, dotted line, bumpy line]

topics:
  arch: [arch]
  diamond: [diamond]
  everyday: [beside, circle, circles, doorway, dot, dots, ends, fourth, points, shapes, third, triangle]

lines:
  about.arch: "An arch is round on top, like a little doorway."
  about.diamond: "A diamond has four points, like a kite."
  outline.circle: circle
  outline.star: star
  outline.arch: arch
  outline.triangle: triangle

  # How each feels
  touch.bubbles: "The paper {bubbles} is a circle, with one dot."
  touch.daisy: "The paper {daisy} is a heart, with two dots."
  touch.coco: "The paper {coco} is a diamond, with three dots."
  touch.witch: "The paper witch is a pointy hat."
  touch.wand: "A paper wand is a little star."
  touch.mermaid: "The paper mermaids have dots: one for {bubbles}, two for {daisy}, and three for {coco}."
  touch.start: "On the paper board, Start is the square, at one end of the line."
  touch.island: "On the paper board, the island is the bumpy cloud, at the end of the line."
  touch.bridge: "On the paper board, a bridge begins at an arch. A line of dots leads to its other end."
  touch.space: "On the paper board, the spaces are big shapes along the line. You can ask me: where is number five?"
  touch.shared: "We all share the three mermaids."
  touch.no space: "Our board doesn't have that number."
  # What each shape is
  touch.shape.circle: "In the paper game, the little circle with one dot is {bubbles}. The big circles are spaces."
  touch.shape.heart: "In the paper game, the heart with two dots is {daisy}."
  touch.shape.diamond: "In the paper game, the diamond with three dots is {coco}."
  touch.shape.one dot: "In the paper game, {bubbles} has one dot. She's the circle."
  touch.shape.two dots: "In the paper game, {daisy} has two dots. She's the heart."
  touch.shape.three dots: "In the paper game, {coco} has three dots. She's the diamond."
  touch.shape.hat: "In the paper game, the pointy hat is the witch."
  touch.shape.star: "In the paper game, a little star is a wand. A big star is a space where a wand starts."
  touch.shape.square: "On the paper board, the square is Start."
  touch.shape.triangle: "On the paper board, the triangle is where the witch starts."
  touch.shape.arch: "On the paper board, an arch is where a bridge begins."
  touch.shape.cloud: "On the paper board, the bumpy cloud is the island."
  touch.shape.dots: "The paper mermaids have dots: one for {bubbles}, two for {daisy}, and three for {coco}. A line of dots is a bridge."
  touch.shape.line: "On the paper board, the long line goes from Start to the island. A line of dots is a bridge."

  # Where each goes
  touch.board: "We need the board called {name}."
  touch.wands: the wands
  touch.on: "on number {space}, at {place}"
  touch.on start: on Start
  touch.on island: on the island
  touch.belongs: "{Who} should be {spot}."
  touch.lying: "Wands should be on numbers {spaces}."
  touch.lying@0: []
  touch.lying@1: "A wand should be on number {spaces}."
  touch.held: "The team should have {count} wands."
  touch.held@0: []
  touch.held@1: "The team should have one wand."
  touch.put: "Put {who} {spot}."
  # The others of its kind may still be in their places.
  touch.need: "We need {who} {spot}."
  touch.keep: "The team has {count} wands. Keep those beside you."
  touch.keep@1: "The team has one wand. Keep that beside you."
  touch.spare: "The other {count} wands are out of the game. Put them away."
  touch.spare@1: "One wand is out of the game. Put it away."
  touch.way.square: "On the paper board, that's the square, where the line begins."
  touch.way.cloud: "On the paper board, that's the bumpy cloud, where the line ends."
  touch.way.from start: "On the paper board, find the square, and count {count} along the line, to the {shape}."
  touch.way.from start@1: "On the paper board, that's the {shape} just after the square."
  touch.way: "On the paper board, follow the line from the square to {mark}. Then count {count} more, to the {shape}."
  touch.way@0: "On the paper board, follow the line from the square to {mark}."
  touch.way@1: "On the paper board, follow the line from the square to {mark}. It's the {shape} just after that."
  touch.mark.0: "the {shape}"
  touch.mark.1: "the first {shape}"
  touch.mark.2: "the second {shape}"
  touch.mark.3: "the third {shape}"
  touch.mark.4: "the fourth {shape}"
  table.leave.help: "Yes keeps our game, and I spin and move the pieces. No keeps the real board."
