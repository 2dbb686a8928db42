# The words of Greedy Gator's story that she can ask about.

topics:
  tricks: [cartwheel, cartwheels, headstand, somersault]
  grand: [admire, bravo, charming, graceful, splendid]
  fussing: [complain, dreadful, embarrassing, gracious, ruffled, shocking]
  soaked: [damp, drooping, squelch, squelchy, wring]
  river animals: [tadpole, trout]
  sloth: [sloth]
  mole: [mole]
  fireflies: [fireflies]
  tortoise: [tortoise]
  perch: [perch]
  beak: [beak]
  vine: [vine]
  splinter: [splinter]
  stale: [stale]
  swimming pool: [armbands, backstroke, lifeguard]
  goosebumps: [goosebumps]
  throne: [throne]
  hatching: [hatching]
  silly words: [booped, peasy, glug]
  everyday:
    [ages, air, allowed, almost, ants, apples, arms, asking, babies, baby, backwards, bad, baking, band, bang, banks,
     bath, baths, beach, beaks, beans, beard, beautifully, bedtime, bee, been, belly, bendy, bib, biggest, bird's,
     bite, blanket, blowing, blushing, boat, boo, book, boot, boots, bother, bottom, bounced, bouncy, bow, bowl,
     branch, brave, bread, breakfast, breathe, breeze, bright, brought, brushed, brushing, bubble, bug, bugs, build,
     bumped, bumps, bumpy, bun, bunches, burp, butter, button's, came, candle, card, care, carpet, carrot, caught,
     chair, chased, chasing, chattering, cheeky, cheers, cheese, chewy, chicken, chilly, chocolate, circle, circus,
     class, clean, clever, clock, cloud, clouds, cold, colour, comb, combing, comfy, coming, cooking, copied, cosy,
     counting, crab, cracker, crackers, cream, crown, crunch, crunchy, crusts, curly, curved, cushion, custard,
     dangling, dears, deep, den, digs, dinner, dive, doing, dong, dreamed, drier, drip, dripping, drips, dropped,
     drumming, drums, dry, duck, duck's, ducklings, ducks, early, eats, egg, eggs, eighty, either, enjoy, escape,
     ever, everywhere, eyes, face, faces, fall, fast, feathers, feeding, feet, fell, few, filled, fins, fishes, fizzy,
     flap, float, floated, floats, flop, flopped, flower, fluff, fluffy, fly, flying, follow, food, fooled, forgot,
     fork, forward, fountain, fresh, frog, frogs, front, frozen, fur, furry, fuss, garden, gator's, gators, gave,
     giggled, giggles, giggling, glasses, glow, glued, gobble, goodness, grand, grandpa, granny, gravy, great, green,
     ground, grow, growing, hairdresser, handbag, hands, hang, hanging, hangs, harm, hat, he'll, head, heavy, heels,
     helped, hero, hi, hiccups, hiding, high, him, hippo's, his, ho, honey, hopping, hot, hottest, hug, hugged,
     hugging, hugs, ice, itchy, jam, joke, juggle, juggles, juicy, jumped, ketchup, kick, king, kiss, kissed, knees,
     knock, knot, late, laughed, lay, leaping, learning, left, leg, legs, lesson, licked, lights, listeners, log,
     lonely, loose, lost, lots, love, loves, lumpy, lunch, lunchbox, manners, maybe, medal, menu, meow, midnight,
     milk, mirror, mon, moo, moon, mop, most, mother, mouth, mouthful, moved, mud, muddy, mum, munch, munches, must,
     nails, naming, napkin, nearer, nest, nibble, nor, nose, one's, ooh, ordered, overtook, owe, owl, paddle, paint,
     painting, paints, pancake, pancakes, pants, pardon, party, pass, pasta, peace, peas, pebble, peekaboo, peels,
     penny, perhaps, phone, photos, picnic, picture, pie, pies, piles, pillow, pinched, pizza, plan, plank's,
     planting, plants, pockets, poem, points, pointy, polish, pond, poor, popped, porridge, posing, practising,
     prefer, prettiest, pretty, proud, pudding, puddle, pulled, pulling, puts, puzzle, quack, queen, question, quick,
     rain, raindrop, reading, red, rescued, restaurant, ribbons, ride, rings, roar, rock, rope, rope's, rubber, rude,
     ruined, rumbling, said, sail, salt, sank, sat, saved, saw, school, scoops, scratch, sea, seat, sends, setting,
     shadow, shake, shell, shiny, shop, short, shower, showing, shrank, shut, shy, silky, simply, sing, singing, sip,
     sit, skin, sleep, slid, slide's, slipped, slippers, slurp, slurps, smell, smelling, smells, smile, smoothie,
     snail, snake, sneeze, sneezed, sneezes, snores, snug, soaked, soaking, soap, sock, socks, solid, song, soup,
     speech, spicy, spilled, splashing, splashy, split, sponge, spoon, spot, spread, sprinkles, spy, squashed, squawk,
     squeak, stand, staring, steady, step, sticky, stretch, strong, style, submarine, sunbathing, sunday, suppose,
     surfboard, surprise, swallowed, swam, swan, sweeter, swing, table, tail, tails, tangled, tastes, tea, teams,
     teddy, teeth, thanks, themselves, thin, thinking, thought, tickled, tidy, tiger's, timing, tiny, tips, toast,
     toes, told, tooth, toothy, top, towel, towels, tree, trees, treetops, trick, tripped, tummy, twice, twig, tying,
     umbrella, upside, wagging, walk, walking, warm, warmed, wash, washed, washing, watching, water's, waved, waving,
     ways, we'd, wearing, wears, weed, weeds, week, went, where's, whiskers, whistle, wide, wing, wings, wobbled,
     wobbling, wobbly, woke, won, woof, worm, worried, worth, wrinkly, write, yawned, yum]

lines:
  about.tricks: "That's a clever trick, with your feet up in the air."
  about.grand: "That's a grand word that parrots use when they like something."
  about.fussing: "That's a grand word that parrots use when they make a fuss."
  about.soaked: "That's all about falling in the water and getting very wet."
  about.river animals: "That's a little animal that lives in the river. A tadpole grows into a frog, and a trout is a fish."
  about.sloth: "A sloth is a furry animal that hangs in trees, and does everything slowly."
  about.mole: "A mole is a small, soft animal that digs under the ground."
  about.fireflies: "Fireflies are tiny flying bugs that glow at night."
  about.tortoise: "A tortoise is a slow animal with a hard shell on its back."
  about.perch: "A perch is a stick for a bird to sit on."
  about.beak: "A beak is a bird's hard, pointy mouth."
  about.vine: "A vine is a long plant, like a rope, that hangs from jungle trees."
  about.splinter: "That's a tiny, pointy bit of wood."
  about.stale: "Stale food is old and hard."
  about.swimming pool: "That's a swimming word. Armbands help you float, backstroke is swimming on your back, and a lifeguard keeps you safe."
  about.goosebumps: "Goosebumps are the tiny bumps on your skin when you're cold."
  about.throne: "A throne is a big chair for a king or a queen."
  about.hatching: "Hatching is when a baby comes out of its egg."
  about.silly words: "That's just a silly word that's fun to say."
