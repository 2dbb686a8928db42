# The words of Greedy Gator's story that she can ask about.

topics:
  hopping along:
    [bustled, clambered, flitted, fluttered, glided, paraded, pattered, plodded, pranced, scampered, scooted, scrambled,
     scurried, shuffled, strolled, strutted, swooped, toddled, trotted, trudged, waddled, wandered, galloped]
  big jumps: [bounded, hurdled, leapfrogged, leapt, soared, sprang, vaulted, piggybacked, hopscotched]
  tricks: [cartwheel, cartwheeled, cartwheels, handstands, headstand, somersault, somersaulted]
  dances: [boogied, waltzed, swayed]
  off course: [clumsy, crooked, drifted, skidded, stumbled, swerved, toppled, zigzagged]
  grand: [admire, bravo, charming, graceful, splendid]
  fussing: [complain, dreadful, embarrassing, gracious, ruffled, shocking]
  soaked: [damp, drooping, dunked, overboard, squelch, squelchy, wring]
  river animals: [tadpole, trout]
  sloth: [sloth]
  mole: [mole]
  fireflies: [fireflies]
  tortoise: [tortoise]
  perch: [perch]
  beak: [beak]
  polly: [polly]
  vine: [vine]
  splinter: [splinter, toothpick]
  stale: [stale]
  ripe: [ripe]
  helpings: [helpings, starters, menu]
  rascal: [rascal]
  shallow: [shallow]
  submarine: [submarine]
  swimming pool: [armbands, backstroke, lifeguard]
  goosebumps: [goosebumps]
  throne: [throne]
  hatching: [hatching]
  bonus: [bonus]
  silly words: [aye, booped, heave, ho, presto, scrummy, peasy, wibble, glug]
  everyday:
    [1, address, air, ants, apples, arms, arrived, ate, babies, baby, backwards, bad, baking, band, bang, banks, bath,
     baths, beach, beans, beard, beautifully, because, bedtime, bee, been, belly, bendy, berries, bib, biggest, bird's,
     biscuit, bite, blame, blanket, blasted, blinked, blowing, boat, bob, bobbed, boo, book, boot, boots, boss, bother,
     bottom, bottoms, bounced, bouncing, bouncy, bow, bowl, brakes, branch, brave, bread, breakfast, breathe, breeze,
     brief, brought, brushed, brushing, bubble, bug, bugs, build, bump, bumped, bumps, bun, bunny, burnt, burp, burped,
     butter, button's, came, candle, captain, care, carpet, carried, carrot, catching, caught, chair, charged, chased,
     chasing, chattered, chattering, cheeky, cheered, cheers, cheese, chef, chewy, chicken, chilly, chin, chips,
     chocolate, chose, circle, circus, clapped, clapping, claps, class, clean, clever, climbed, cloud, clouds, cold,
     colour, colours, comb, combing, comfy, coming, computer's, cone, cooking, cosy, coughed, counting, crab, cracker,
     crackers, crawled, creaks, cream, crept, crispy, crown, crumbs, crunch, crunchy, crusts, curly, cushion, custard,
     danced, dancing, dangling, dears, deep, delicious, delivery, den, digs, dinner, dive, dived, diving, dizzy, doing,
     dong, dreamed, dreaming, drier, drink, drip, dripping, drips, dropped, drum, drummed, drumming, drums, dry, duck,
     duck's, ducklings, ducks, duster, eat, eats, edge, egg, eggs, eighty, elbow, enjoy, escape, ever, everywhere, excuse,
     expert, extra, eyes, face, faces, fall, fancy, fast, feather, feathers, feeding, feet, fell, few, filled, filling,
     finding, fins, fishes, fizzy, flap, flapped, flew, float, floated, floating, floats, flop, flopped, flower, fluff,
     fluffy, fly, flying, follow, food, fooled, forgot, fork, fountain, fresh, frog, frogs, frozen, fudge, funny, fur,
     furry, fuss, garden, gator's, gave, giant, giggle, giggled, giggles, giggling, glasses, glow, glue, glued, gobble,
     gold, goodness, gooey, grab, grand, grandpa, granny, grass, gravy, great, ground, grow, growing, had, hairdo,
     hairdresser, hand, handbag, hands, hang, hanging, hangs, hat, head, heads, heavy, heels, helped, hero, hey, hiccuped,
     hiccups, hid, hiding, high, him, hippo's, his, honey, hopping, hot, hottest, hug, hugged, hugging, hugs, hummed,
     hurried, hushed, ice, icing, idea, itch, itchy, jam, jelly, jiggled, jogged, joke, joyfully, juggle, juggled,
     juggles, juicy, jumped, ketchup, kick, king, kiss, kissed, knee, knees, knock, knot, landing, lands, large, late,
     laughed, lay, leaping, learning, least, led, left, leg, legs, lemon, lesson, lick, licked, lights, likes, line,
     lined, log, looking, looped, loose, lost, love, loves, lumpy, lunch, lunchbox, manners, map, marched, marks, medal,
     midnight, milk, mine, minty, mirror, misses, mistake, moment, moon, mop, morning, most, mother, mouth, mouthful,
     moved, mud, muddy, muffin, mum, munch, munches, must, mustard, myself, nails, naming, napkin, naughty, nearer, nest,
     nibble, nodded, noodle, noodles, nor, nose, nosed, nudged, numbers, nutty, one's, ordered, overtook, owe, owl,
     paddle, paint, painting, paints, pancake, pancakes, pants, pardon, party, pass, peace, pearls, pears, peas, pebble,
     pecked, peekaboo, peeking, peel, peels, peg, penny, pepper, phone, photos, pickles, picnic, picture, pie, pies,
     piles, pillow, pinched, pinged, pizza, planting, plants, plate, plates, plums, pockets, poem, points, pointy, poked,
     polish, pond, poor, pop, popped, porridge, posing, pot, practising, prefer, prettiest, pretty, promised, proud,
     proudly, pudding, puddle, puffed, pulled, pulling, pushed, puts, puzzle, quack, queen, quick, raced, rain, rainbow,
     raindrop, ran, rattles, reading, red, remembered, remembering, rescued, restaurant, resting, ribbons, rice, ride,
     rock, rocked, rocketed, rolled, rope, rubber, rude, ruined, rushed, safely, said, sail, sailed, salt, salty,
     sandcastle, sandwich, sang, sank, sat, saved, saw, school, scoops, scratch, sea, seat, second, secret, sent, serves,
     setting, shadow, shake, shakes, shares, sharing, sharp, shell, shiny, shop, short, shot, showed, shower, showing,
     shrank, shut, shy, silent, simply, sing, singing, single, sip, sit, skated, skin, skipped, sky, sleep, slid, slipped,
     slippers, slurps, smart, smell, smelled, smelling, smells, smelly, smile, smoothie, snail, snake, sneaked, sneaky,
     sneeze, sneezed, sneezes, sniffed, snores, snow, snug, soaked, soaking, soap, sock, socks, solid, song, soup, sour,
     speaker, speech, spicy, spilled, splashing, splashy, split, sponge, spoon, spot, spotted, spread, springs, sprinkles,
     sprouts, spun, spy, squashed, squawky, squeak, squeaks, stamped, stand, star, staring, steady, steer, steering,
     steps, stew, sticky, stomped, stretch, style, sugar, sunbathing, sunday, super, supper, suppose, surfboard, surprise,
     swallowed, swam, swan, sweet, swing, swished, swoop, swung, syrup, table, tag, tail, tails, tangled, tasted, tastes,
     tasty, tea, teams, teamwork, teddy, teeth, thanks, themselves, they've, thick, thin, thinking, thinks, thought,
     tickled, ticklish, tidy, tiger's, timing, tiny, tipped, tiptoed, toast, tock, toes, told, ton, tonight, tooth, top,
     tossed, towel, towels, treat, tree, trees, trick, tripped, tucked, tumbled, tummy, turned, twig, twins, twirled,
     tying, typing, umbrella, upside, usual, waffle, wagging, walk, walked, walking, warm, warmed, warmly, wash, washed,
     washing, wasn't, watch, watching, water's, waved, waving, we'd, wearing, wears, weed, weeds, week, weighs, went,
     where's, whiskers, whistle, whistled, whizzed, whoops, whooshed, wide, wiggled, wing, wings, wobbled, wobbling,
     wobbly, woke, won, worked, worm, worried, wow, wriggled, wrinkly, write, yawned, yum, yummy, zipped, zoomed]

lines:
  about.hopping along: "That's a funny way of getting along the bridge."
  about.big jumps: "That means jumping high, right over a friend."
  about.tricks: "That's a clever trick, with your feet up in the air."
  about.dances: "That's a kind of dancing."
  about.off course: "That means not going straight, or not where you meant to go."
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
  about.polly: "Polly is what every parrot likes to be called."
  about.vine: "A vine is a long plant, like a rope, that hangs from jungle trees."
  about.splinter: "That's a tiny, pointy bit of wood."
  about.stale: "Stale food is old and hard."
  about.ripe: "Ripe means ready to eat."
  about.helpings: "That's a dinner time word. The gator thinks that the bridge is his dinner!"
  about.rascal: "A rascal is somebody cheeky and fun."
  about.shallow: "Shallow water is not deep. It's at the edge of the river."
  about.submarine: "A submarine is a boat that goes under the water."
  about.swimming pool: "That's a swimming word. Armbands help you float, backstroke is swimming on your back, and a lifeguard keeps you safe."
  about.goosebumps: "Goosebumps are the tiny bumps on your skin when you're cold."
  about.throne: "A throne is a big chair for a king or a queen."
  about.hatching: "Hatching is when a baby comes out of its egg."
  about.bonus: "A bonus is something extra, for free."
  about.silly words: "That's just a silly word that's fun to say."
