# The monkeys: giggly show-offs who tumble everywhere, and think of nothing but bananas.

lines:
  # What one says as it falls in.
  cry.monkeys:
    ["Soggy tail!", "That's cold!", "I meant to do that!", "Water in my ears!", "Best dive ever!", "Not bath time!",
     "My fur is dripping!", "Wait for me!", "A fish tickled me!", "What a belly flop!", "Who moved my plank?",
     "Do it again!", "I'm a sea monkey!", "Squelchy toes!", "I found a frog!", "My tail floats!", "Cheeky gator!",
     "Now I'm clean!", "Bubbles up my nose!", "I can swim!", "There's weed on my head!", "Soggy bottom!",
     "Look, no plank!", "Where's my towel?", "I smell like a pond!", "That tickles!", "Big splash, me!",
     "I washed last week!", "Hello, fishes!", "Muddy knees!", "I swallowed a bubble!", "My hair is flat!",
     "Wet socks!", "I need armbands!", "Down I go!", "A crab has my tail!", "Did you see that?", "I'm a puddle!",
     "Banana soup!", "My teeth are chattering!", "Monkey paddle!", "Not again!", "I was nearly dry!", "Wring me out!",
     "Slippery plank!", "A duck laughed at me!", "I did a flip!", "My pockets are full!", "What a wet day!",
     "Save the banana!", "I'm all wrinkly!", "Kick, kick, kick!", "There's a snail on me!", "I lost my hat!",
     "Chilly tummy!", "Ten points for that dive!", "Who ordered rain?", "I'm a submarine!", "My ears popped!",
     "Drip, drip, drip!", "I kissed a tadpole!", "Mud pie face!", "That woke me up!", "I made a wave!",
     "Pass the soap!", "It's deep here!", "I forgot to hold on!", "A turtle gave me a ride!", "Goosebumps all over!",
     "I'm a soggy sock!", "Banana split!", "Head over heels!", "My belly button's full!", "Silly old plank!",
     "I look like a mop!", "I wanted a drink anyway!", "My fur shrank!", "Last one in is a coconut!",
     "I bounced off a hippo!", "I have a weed beard!", "That was my best splash!", "Toes up!", "I sat on a lily pad!",
     "Shake, shake, shake!", "There's a fish in my ear!", "I'm a wet teddy!", "I was just showing off!",
     "Who pulled the plug?", "My nose is a fountain!", "Wobbly legs!", "I found a penny!", "Don't tell my mum!",
     "I'm doing backstroke!", "That river is rude!", "I sneezed a bubble!", "My tail did it!", "Now I squeak!",
     "I'm banana bread!", "Bottom first!", "I need a hot chocolate!", "An otter waved at me!", "I'm growing fins!",
     "That was a water slide!", "My whiskers are wet!", "I've got the giggles!", "Mud between my toes!",
     "Somebody warm this river!", "I caught a boot!", "I'm a flying monkey!", "Hang me out to dry!", "What a ride!"]

  # One gets home.
  cheer.monkeys:
    ["<monkeys> Bananas for everybody!", "<monkeys> Dry land, I love you!", "<monkeys> Time for a cartwheel!",
     "<monkeys> Can't catch me, gator!", "<monkeys> I'm doing my happy dance!", "<monkeys> Look at me, I'm across!",
     "<monkeys> My tail is wagging!", "<monkeys> Last one here peels them!", "<monkeys> That was easy peasy!",
     "<monkeys> I'm hugging this tree!", "<monkeys> Is it snack time yet?", "<monkeys> Come on, you slow monkeys!",
     "<monkeys> Not even squashed!", "<monkeys> I'll save you a branch!", "<monkeys> High five, and high tail!",
     "<monkeys> I could do that backwards!", "<monkeys> Bye bye, bridge!", "<monkeys> I'm king of the jungle!",
     "<monkeys> Somebody tickle me!", "<monkeys> I'm hanging upside down!", "<monkeys> Now for a big swing!",
     "<monkeys> My knees have stopped wobbling!", "<monkeys> I'll start the party!", "<monkeys> Three cheers for me!",
     "<monkeys> Leaves to roll in!", "<monkeys> I'm blowing the gator a kiss!"]

  # She has put one on the safe plank.
  safe.monkeys:
    ["<monkeys> Thanks, {player}, it's dry!", "<monkeys> Can't flip me!", "<monkeys> Time for a nibble!",
     "<monkeys> Good plan, {player}!", "<monkeys> What a cosy plank!", "<monkeys> I'll have a nap!",
     "<monkeys> No wobbles here!", "<monkeys> You kept me dry!", "<monkeys> I'm dangling my toes!",
     "<monkeys> Halfway, hooray!", "<monkeys> I'm pulling faces!", "<monkeys> My tail can rest!",
     "<monkeys> Clever hiding, {player}!", "<monkeys> I'll build a den!", "<monkeys> Nice try, gator!",
     "<monkeys> Best seat here!", "<monkeys> I can hear both banks!", "<monkeys> Time to scratch!",
     "<monkeys> I'm doing a headstand!", "<monkeys> Snug as a bug!", "<monkeys> I'm staying for tea!",
     "<monkeys> You're my hero, {player}!", "<monkeys> This one's glued down!", "<monkeys> I'm waving my tail!",
     "<monkeys> Picnic in the middle!", "<monkeys> My fur says thanks!", "<monkeys> Now I can breathe!",
     "<monkeys> I'll count my toes!", "<monkeys> You found my spot!", "<monkeys> No baths today!",
     "<monkeys> I'm king of the plank!", "<monkeys> Wake me up later!", "<monkeys> Big hug, {player}!",
     "<monkeys> I'm sunbathing!", "<monkeys> Safe and silly!", "<monkeys> Solid as a rock!",
     "<monkeys> Let's play I spy!", "<monkeys> I'm drumming on it!"]

  # They have beaten the computer.
  thanks.monkeys:
    ["<monkeys> You're top banana, {player}!", "<monkeys> Monkey hugs for {player}!",
     "<monkeys> The biggest banana is for {player}!", "<monkeys> We'll teach you to swing, {player}!",
     "<monkeys> You can be a monkey too, {player}!", "<monkeys> We made you a banana crown, {player}!",
     "<monkeys> All our tails are waving for {player}!", "<monkeys> Cartwheels for {player}, everybody!",
     "<monkeys> You can share our tree, {player}!", "<monkeys> We couldn't have done it without {player}!",
     "<monkeys> Let's carry {player} round the jungle!", "<monkeys> We're naming a banana after {player}!"]

  # They have lost.
  comfort.monkeys:
    ["<monkeys> We had so much fun with you, {player}!", "<monkeys> We liked the splashing best anyway, {player}!",
     "<monkeys> You're still our favourite, {player}!", "<monkeys> Come here for a soggy hug, {player}!",
     "<monkeys> We giggled the whole way, {player}!", "<monkeys> Good game, parrots, and thank you, {player}!",
     "<monkeys> We'd pick you again, {player}!", "<monkeys> You never gave up on us, {player}!",
     "<monkeys> That was our best bath ever, {player}!"]
