# Steps, prompts, and words to practise.

phrases:
  harder: [make it harder, play harder, too easy, this is too easy, I want a harder one]
  easier: [make it easier, play easier, too hard, this is too hard, I want an easier one]

topics:
  everyday: [easier, harder, moment, picks, reads, suits, undo, usual]

keywords:
  # `wants KEY` picks that aside, which then asks her. The model of meaning takes many of these for feelings.
  wants harder?:
    [too easy, so easy, very easy, really easy, was easy, is easy, it's easy, that's easy, easy peasy, too simple, for babies, baby game,
     babyish, harder, trickier, more difficult, hard one, hard game, big girl game, big boy game, big kid game, a challenge,
     telling me what to do, no more hints, no hints]
  wants easier?:
    [too hard, so hard, very hard, really hard, too difficult, so difficult, too tricky, easier, simpler, less hard, easy one,
     easy game, make it easy, keep losing, always lose, never win]
  no wish: [not, isn't, wasn't, don't, didn't, who, who's]

  # For `--practice-sound`: things that a young child knows, and that begin with that sound.
  practice.b: [ball, boat, bear, bird, bus, book, bee, banana, baby, bath]
  practice.ch: [cheese, chair, chick, chin, cherry, chocolate, chalk, cheek, chain, chimney]
  practice.d: [dog, duck, door, dance, dinner, deer, dolphin, dish, desk, donkey]
  practice.f: [fish, foot, fan, farm, feather, fox, finger, fork, fairy, fire]
  practice.g: [goat, gate, girl, goose, garden, gold, guitar, gift, goal, gorilla]
  practice.j: [jam, jelly, jump, juice, jug, jacket, jungle, jar, jeep, giraffe]
  practice.k: [cat, key, cow, cup, kite, car, cake, king, carrot, coat]
  practice.l: [lion, leaf, lamp, lemon, leg, log, lamb, ladder, lake, lunch]
  practice.m: [moon, milk, mouse, map, mud, mitten, melon, mouth, moose, mango]
  practice.n: [nose, nut, nest, net, knee, nail, neck, noodle, nurse, knock]
  practice.p: [pig, pen, pear, pool, pizza, puppy, pot, pie, panda, pillow]
  practice.r: [rabbit, rain, red, ring, rock, robot, rope, river, rocket, run]
  practice.s: [sun, sock, soup, seal, sand, soap, sit, seed, salt, sofa]
  practice.sh: [ship, shoe, sheep, shell, shark, shirt, shop, shower, shadow, sugar]
  practice.t: [toe, tiger, table, tail, tooth, tent, towel, teddy, toy, tummy]
  practice.th: [thumb, think, thin, thorn, thunder, thick, thirsty, thump, thief, thousand]
  practice.v: [van, vest, vet, vase, violin, vine, village, voice, valley, volcano]
  practice.w: [water, web, worm, window, whale, wheel, wolf, wing, wagon, wool]
  practice.z: [zoo, zip, zebra, zoom, zero, zigzag, zap, zone, zipper, zucchini]

lines:
  # Harder and easier
  step.suggest.harder: "{player}, you keep winning! You can say: make it harder."
  step.suggest.harder@switch: "{player}, you keep winning! I could make it harder."
  step.suggest.easier: "That was tricky, {player}. You can say: make it easier."
  step.suggest.easier@switch: "That was tricky, {player}. I could make it easier."
  step.offer.cause: "There's a game where any answer makes a mermaid swim."
  step.offer.short: "There's a short swim, where you pick the mermaid. It has no witch."
  step.offer.printed: "There's the usual game, where I help you choose."
  step.offer.older: "There's a harder game, where you do more by yourself."
  # Where the others keep the game as it is.
  step.offer.harder: "You could do more by yourself."
  step.offer.easier: "I could help you more."
  step.offer.harder.later: "Your next games by yourself could be harder."
  step.offer.easier.later: "Your next games by yourself could be easier."
  step.ready: "You're so good at this, {player}! Your grown-up can pick a harder game for you."
  step.ask (question): "{call} Would you like that?"
  step.help: "Yes changes your game. No keeps it as it is."
  step.anew.ask (question): "{call} Shall we leave this game, and start that one?"
  step.anew.help: "Yes starts the new game. No plays on."
  step.top: "This is the hardest game that I have!"
  step.shared: "We're playing a game that suits everybody. Your games by yourself are harder."
  step.bottom: "This is the easiest game that I have. You can always ask: what should I do?"
  step.bottom@switch: "This is the easiest game that I have."

  # Prompts that fade
  lesson.prompts.stakes: "Now I'll tell you about each one, and you work out the best."
  lesson.prompts.none: "You can choose all by yourself. To hear more, ask: what would happen?"
  lesson.prompts.none@switch: "You can choose all by yourself. For a hint, pick: something else."

  # Any answer. In a group, {call} calls her by name.
  call: "{player}!"
  lesson.magic word (control): "You have magic words! Say each one after me, your own way."
  magic word.ask (question): ["{call} Your magic word is: {word}!", "{call} Say: {word}!"]
  magic word.help: "Say {word}, your own way. Every try is magic."
  magic word.last: "There's some magic left!"
  magic word.next.ask (question): ["Now: {word}!", "And: {word}!", "Next: {word}!"]
  magic word.next.help: "Say {word}, your own way. Every try is magic."
