# The words of Mermaid Island's story, for "what's a …?". A test keeps the list complete.

topics:
  sea animal:
    [clam, oyster, shrimp, shrimps, eel, squid, stingray, sardine, swordfish, clownfish, barnacles, sponges, shark,
     sharks, shark's, tadpole]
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
  fin: [fin, flipper]
  swimming: [backstroke, darts, drifts, scoots, skims, swoops, swirls, wriggles, zigzags, bobs, bobbing]
  creeping: [clomps, sloshes, squelches, stomps, stumbles, waddles]
  everyday:
    [pearl, blocks, dash, dive, flop, grab, hop, knock, lap, leads, lines, paddle, roll, sail, sends, swoop, touch, tumble,
     actually, ago, alarm, almost, animals, ankle, apples, arm, arrives, asleep, ate, aunt, awake, babies, baby,
     backwards, badly, balanced, ball, banana, band, bark, barking, basket, bath, bathing, bay, beautiful,
     beautifully, because, bed, bedtime, been, beep, bell, belly, below, biggest, bird, birds, biscuit, biscuits,
     blanket, blew, blinked, blown, blows, boat, bonk, bonked, book, boot, boots, borrowed, bother, bottle, bottom,
     bounces, bow, bracelet, brakes, branch, brand, brave, breakfast, breakfasts, breathing, bringing, broom,
     brought, brushed, brushing, bubble, budge, build, bumpy, burp, bury, bus, butter, button, calling, calls, came,
     candles, captain, captain's, care, castle, cat, catching, caught, chair, champion, chases, chattering, cheek,
     cheered, cheering, cheers, cheese, chicken, child's, chin, chips, chose, clapping, claws, clever, click, climb,
     climbed, climbs, clink, clock, closer, cloud, clouds, clumsy, coat, cocoa, coconut, coins, cold, collects,
     comfy, coming, complete, cooking, cool, copying, corner, cosy, counting, covered, cow, crack, crackles,
     crackling, crash, creaking, creaks, creaky, crew, crossing, cuddle, custard, daddy, dancing, danger, dearie,
     dearies, deep, deeper, dial, dig, digs, dip, discovered, dived, dives, dizzy, doing, dolphin's, dolphins,
     double, dream, dreaming, dripping, drips, dropped, drops, drum, drumming, drumstick, dry, duck, ducks, dug,
     dusts, eating, effort, egg, eggs, elbow, elbows, eleven, escape, excuse, exercise, eyebrows, face, faces, fan,
     fast, fastest, feather, feet, felt, fetched, filled, finding, finger, fishes, fizz, fizzing, fizzy, flag, flap,
     flaps, flew, flies, flip, flips, float, floppy, flops, flower, flowers, fly, flying, follow, following, follows,
     foot, forest, forget, forgot, forty, friendly, frog, front, frosty, frothy, frying, funny, gap, garden, gave,
     gentle, giant, giggle, giggles, glad, glass, glasses, glitter, gloves, gold, goodness, grandpa, granny, grass,
     gravy, great, groans, grumble, grumbles, grumpy, gurgling, had, haircut, hairy, half, hand, handbag, hands,
     hang, hankies, hanky, hat, hats, head, heap, heart, heavy, helped, helping, hero, hey, hiccup, hiccups, hide,
     hiding, high, hill, him, his, holding, hole, hook, hops, horn, hot, huffs, hug, huge, hugs, hundred, hush, ice,
     idea, ironed, island's, itchy, itself, jam, jelly, joke, jokes, joy, juggle, jump, jumped, keeper, kettle, kick,
     kicks, kiss, kissed, kite, knees, knitted, knitting, laces, lamp, landing, late, laughed, leading, learning,
     led, left, legs, lemonade, lends, letter, licked, lift, lifted, lifts, line, live, living, lollipop, longest,
     looking, loop, loops, lost, love, loves, lucky, lunch, lying, map, marches, marmalade, middle, might, mighty,
     mine, miss, misses, moment, moo, moon, morning, most, mountain, moustache, mouth, moved, mowing, much, mushy,
     must, myself, mystery, needle, nibbling, nicely, nodded, noodle, nose, odd, onward, oven, overtaken, overtaking,
     owe, oyster's, packed, paddler, pairs, palm, pancake, pancakes, pants, pardon, partner, party, pass, passes,
     peaceful, pebble, pet, piano, pickle, pickles, picks, picnic, pillow, pinched, pirate, pirate's, pirates,
     places, planted, planting, plaster, playground, plenty, pocket, poem, point, pool, poor, pop, popping, pops,
     porridge, pot, practised, practising, pretending, pretty, prize, pudding, puddle, puffs, pull, pulled, pulls,
     pup, puts, putting, pyjamas, queen, quick, quicker, raced, races, racing, rain, raindrops, rains, rainy,
     raisins, ran, rang, rather, record, rescue, rescued, ribbons, ride, rides, riding, ringing, rings, roared, rock,
     rocket, rocking, rocks, rode, rolls, roof, rope, ropes, rubber, rude, rumbling, running, rustling, safer, said,
     sails, salad, salt, salty, sandcastle, sandwich, sandwiches, sandy, sang, sank, sat, sausage, saved, saving,
     scarf, scoop, scoops, scratcher, scratching, seasick, second, secret, seed, seek, send, sent, shadow, shady,
     shallow, shampoo, shaped, shared, sharing, sheep, shells, shiny, ship, ship's, ships, shivering, shoe, shook,
     short, showed, shower, shut, shy, silk, sing, singers, singing, sings, sink, sister, sit, sits, sitting, sizes,
     sleep, sleeping, sleeps, sleeves, slice, slid, slipped, slippers, slippier, smell, smells, smiled, smiling,
     smooth, snail, snapping, snaps, sneaked, sneeze, sneezed, sniffs, snooze, snoring, snow, snowflake, snuggles,
     soap, sock, socks, soggy, somewhere, song, sore, sounded, soup, spaghetti, sparkle, sparkles, speeds, spell,
     spilled, spinning, spins, splashed, splashes, splashing, spoon, spots, spotted, spread, springs, spy, square,
     squash, squeezed, squeezes, squishy, stairs, standing, star, starting, stayed, steady, steering, stir, stirring,
     stole, stone, stood, string, stroked, strong, suit, sunshine, super, supper, surfed, surprise, swallowed, swam,
     sways, sweet, swinging, swings, tails, tall, tallest, tamed, taught, tea, teaching, teapot, teddy, teeth,
     terrible, thanks, these, thick, thinking, thinks, thought, tickled, tickling, tickly, tied, times, tingling,
     tiniest, tinkles, tinkling, tiny, tiptoes, toast, toe, toes, told, tongue, tonight, toothpick, tooting, top,
     touched, towed, towel, towels, tower, towers, trail, travel, tree, trees, trips, trumpet, tucked, tuesday,
     tummy, tunnel, turned, turning, turtle's, turtles, twice, twinkles, twirl, tying, umbrella, unblock, underwater,
     untangled, upside, vegetable, vest, waited, walking, walls, warm, warmer, warming, washed, washing, watch,
     watering, waved, waving, we've, wearing, wears, week, went, wetter, whiskers, whisper, whistle, whistled,
     whoops, whooshes, wiggle, wiggles, wiggling, window, wings, winks, wish, wobble, wobbling, wobbly, won, wonder,
     woolly, world, wrapped, wrestled, wrinkly, yawn, yawns, zoom]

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
  about.fin: "That's what a sea animal swims with, like a flat hand."
