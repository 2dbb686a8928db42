# The words of Mermaid Island's story, for "what's a …?". A test keeps the list complete.

topics:
  sea animal:
    [clam, shrimp, shrimps, eel, squid, stingray, sardine, swordfish, clownfish, barnacles, sponges, shark,
     sharks, shark's, tadpole, catfish, dogfish, mussel, shellfish]
  seagull: [seagull, seagulls, gull]
  anchor: [anchor]
  compass: [compass]
  cauldron: [cauldron]
  hammock: [hammock]
  current: [current, tide, whirlpool, ripples]
  explorer: [explorer, explorers, explorer's, explore, explores, adventure]
  clothes: [bloomers, stockings, nightcap, cloak, wig]
  vegetable: [turnip, cauliflower, cabbage]
  hatch: [hatch]
  halfway: [halfway]
  fin: [fin, flipper, flippers]
  ahoy: [ahoy]
  breeze: [breeze, gust]
  instrument: [instrument]
  swimming: [backstroke, darts, drifts, scoots, skims, swoops, swirls, wriggles, zigzags, bobs, bobbing]
  creeping: [clomps, sloshes, squelches, stomps, stumbles, waddles]
  everyday:
    [achoo, actually, ago, alarm, almost, animals, ankle, apples, arm, arms, arrives, asking, asleep, ate, aunt,
     awake, babies, baby, backwards, badly, balanced, ball, banana, band, bang, bark, barking, basket, bath, bathing,
     bay, beak, beautiful, beautifully, because, bed, bedtime, been, beep, bell, belly, below, bendy, biggest, bird,
     birds, biscuit, biscuits, blanket, bless, blew, blinked, blocks, blown, blows, blue, boat, boing, bonk, bonked,
     boo, book, boom, boot, boots, borrowed, bother, bothers, bottle, bottom, bounce, bounces, bouncy, bow, bracelet,
     brakes, branch, brand, brave, breakfast, breakfasts, breathing, bringing, broom, brought, brown, brush, brushed,
     brushing, bubble, budge, build, bumpy, bunches, burp, bury, bus, butter, button, calling, calls, came, candles,
     cape, captain, captain's, care, castle, castles, cat, catching, caught, cereal, chair, champion, chase, chases,
     chattering, cheek, cheeky, cheered, cheering, cheers, cheese, chewing, chicken, child's, chilly, chin, chips,
     chocolate, chose, clapping, claw, claws, clear, clever, click, climb, climbed, climbs, clink, clock, closer,
     cloud, clouds, clumsy, coat, cocoa, coconut, coins, cold, collects, comb, comfy, coming, company, complete,
     contests, cooked, cooking, cool, copying, corner, cosy, counted, counting, covered, cow, crack, crackles,
     crackling, crash, creak, creaking, creaks, creaky, crew, crossing, crown, crunch, crunchy, cuddle, curl, curly,
     custard, daddy, dancing, danger, dash, dearie, dearies, deep, deeper, dial, dig, digs, dip, discovered, dive,
     dived, dives, dizzy, dodged, dog, doing, dolphin's, dolphins, double, dragon's, dream, dreaming, dripping, drips,
     dropped, drops, drum, drumming, drumstick, dry, duck, ducks, dug, dusts, eating, effort, egg, eggs, elbow,
     elbows, eleven, escape, ever, everywhere, excited, excuse, exercise, extra, eyebrows, face, faces, fall, famous,
     fan, fast, fastest, feather, feeding, feet, felt, fetched, fill, filled, finding, finger, fishes, fix, fizz,
     fizzing, fizzy, flag, flap, flapping, flaps, flew, flick, flies, flip, flips, float, flop, floppy, flops, flower,
     flowers, fluffy, fly, flying, follow, following, follows, foot, forest, forget, forgot, forty, friendly, frog,
     front, frosty, frothy, fruit, fruity, frying, funny, furry, gap, garden, gave, gentle, giant, giddy, giggle,
     giggles, giggly, giving, glad, glass, glasses, glitter, gloves, gold, goodness, grab, grand, grandpa, granny,
     grass, gravy, great, green, groans, grow, grumble, grumbles, grumpy, gurgling, ha, had, haircut, hairy, half,
     hand, handbag, hands, hang, hankies, hanky, harm, hat, hats, he'll, he's, head, heap, heart, heavy, held, helped,
     helping, helps, hero, hey, hi, hiccup, hiccups, hide, hiding, high, hill, hills, him, his, hits, holding, hole,
     hook, hop, hops, horn, horse's, hot, huffs, hug, huge, hugs, hundred, hush, ice, idea, invite, invited, ironed,
     island's, itchy, itself, jam, jelly, join, joke, jokes, jolly, joy, juggle, juicy, jump, jumped, keeper, kettle,
     kick, kicks, kiss, kissed, kite, knees, knitted, knitting, knock, la, laces, ladder, lamp, landing, lap, late,
     laughed, leading, leads, learning, led, left, legs, lemonade, lends, lent, lesson, letter, licked, lift, lifted,
     lifts, light, likes, line, lines, littlest, live, living, lollipop, longest, looking, loop, loops, lost, lots,
     love, loves, lucky, lunch, lying, map, marches, marmalade, maybe, melty, meow, mermaid's, middle, might, mighty,
     mine, miss, misses, moment, moo, moon, morning, most, mostly, mountain, moustache, mouth, moved, mowing, much,
     mushy, must, myself, mystery, naps, nearer, needle, neighbours, nibbling, nicely, nodded, noodle, nose, odd,
     onward, oof, ouch, oven, overtaken, overtaking, owe, oyster's, packed, paddle, paddler, pairs, palm, pan,
     pancake, pancakes, pants, paper, pardon, partner, party, pass, passed, passes, patter, peaceful, pebble, perhaps,
     pet, piano, pickle, pickles, picks, picnic, pillow, pinched, pink, pirate, pirate's, pirates, pitter, places,
     planted, planting, plaster, playground, plenty, plink, plonk, pocket, poem, point, pointy, pool, poor, pop,
     popping, pops, porridge, pot, practised, practising, pretending, pretty, princess, prize, pudding, puddle, puffs,
     pull, pulled, pulls, pup, purple, pushed, puts, putting, pyjamas, quack, queen, question, quick, quicker, raced,
     races, racing, rain, rainbow, raindrops, rains, rainy, raisins, ran, rang, rather, record, red, rescue, rescued,
     restful, ribbons, ride, rides, riding, ringing, rings, ripping, roar, roared, rock, rocket, rocking, rocks, rode,
     roll, rolling, rolls, roof, rope, ropes, rough, rub, rubber, rude, rumbling, running, rustling, safer, said,
     sail, sailors, sails, salad, salt, salty, sandcastle, sandwich, sandwiches, sandy, sang, sank, sat, sausage,
     saved, saves, saving, scarf, school, schools, scoop, scoops, scratcher, scratching, scratchy, seas, seasick,
     second, secret, seed, seeds, seek, send, sends, sent, shadow, shady, shallow, shampoo, shaped, shared, sharing,
     she'd, sheep, shells, shiny, ship, ship's, ships, shivering, shoe, shoes, shook, short, showed, shower, shut,
     shy, silk, silky, silliest, sing, singers, singing, single, sings, sink, sister, sit, sits, sitting, sizes, skin,
     sky, sleep, sleepiest, sleeping, sleeps, sleeves, slice, slices, slid, slipped, slippers, slippier, slowed,
     slowest, smell, smells, smile, smiled, smiles, smiling, smooth, snack, snacks, snail, snap, snapping, snaps,
     sneaked, sneeze, sneezed, sneezes, sniffs, snip, snooze, snoring, snow, snowflake, snuggles, soap, sock, socks,
     soggy, somewhere, song, songs, sore, sounded, soup, spade, spaghetti, sparkle, sparkles, sparkly, sped, speeds,
     spell, spelling, spilled, spinning, spins, splashed, splashes, splashing, splat, splosh, spoil, spoon, spots,
     spotted, spread, springs, spy, square, squash, squeeze, squeezed, squeezes, squelch, squishy, stage, stairs,
     standing, star, stars, starting, stayed, steady, steering, sticks, sticky, stir, stirring, stole, stone, stood,
     strawberry, string, striped, stroked, strong, strongest, sudden, suit, summer, sunbathe, sunny, sunshine, super,
     supper, surfed, surprise, swallow, swallowed, swam, sways, sweet, sweets, swing, swinging, swings, swoop, syrup,
     tails, tall, tallest, tamed, tasty, taught, tea, teaching, teamwork, teapot, teddy, teeth, telephone, terrible,
     thanks, these, they'll, thick, thin, thinking, thinks, thought, tickled, tickling, tickly, tied, times, tingling,
     tiniest, tinkles, tinkling, tiny, tiptoes, toast, toe, toes, told, tongue, tonight, toot, toothpick, tooting,
     top, touch, touched, tough, towed, towel, towels, tower, towers, toy, trail, travel, tree, trees, trips, trumpet,
     tuck, tucked, tuesday, tumble, tummy, tunnel, turned, turning, turtle's, turtles, twang, twice, twinkles, twirl,
     twirling, tying, umbrella, unblock, underwater, untangled, upside, vegetable, vest, visit, waited, walking,
     walls, warm, warmer, warming, washed, washing, wasn't, watch, watering, waved, waving, we've, wear, wearing,
     wears, weather, week, went, wetter, wheels, whiskers, whisper, whistle, whistled, whoops, whooshes, why, wiggle,
     wiggles, wiggling, wiggly, window, wings, winks, wise, wish, wobble, wobbling, wobbly, won, wonder, woof, woolly,
     world, worried, wrapped, wrestled, wriggling, wrinkly, yawn, yawns, yellow, yuck, yum, zoom]

lines:
  about.sea animal: "That's an animal that lives in the water."
  about.seagull: "A seagull is a big, noisy bird that lives by the sea."
  about.anchor: "An anchor is a heavy hook that holds a ship still."
  about.compass: "A compass is a little dial that shows the way."
  about.cauldron: "A cauldron is a witch's big cooking pot."
  about.hammock: "A hammock is a bed that swings between two trees."
  about.current: "That's a way that the water moves."
  about.explorer: "An explorer goes to new places, to find out what's there. That's an adventure."
  about.clothes: "That's one of the funny things that the witch wears."
  about.vegetable: "That's a vegetable, for eating."
  about.hatch: "That's when a baby comes out of its egg."
  about.halfway: "Halfway is the middle: there's as much sea behind as ahead."
  about.ahoy: "Ahoy is how sailors say hello."
  about.breeze: "A breeze is a soft wind, and a gust is a sudden, strong one."
  about.instrument: "An instrument is something that you make music with, like a drum."
  about.fin: "That's what a sea animal swims with, like a flat hand."
