# The gator: always hungry, very polite, and sure that planks are food. He never catches anybody.
# His lines come between moves, so they are only a few words long. None may frighten: calm mode has them too.

lines:
  # An empty plank flips.
  munch:
    ["<gator> Yum, crunchy!", "<gator> This plank needs salt!", "<gator> My favourite plank!",
     "<gator> A plank for lunch!", "<gator> So chewy!", "<gator> It needs jam!", "<gator> Plank on toast!",
     "<gator> One bite for me!", "<gator> Plank with cheese!", "<gator> That plank tickles!",
     "<gator> Nibble, nibble!", "<gator> How sticky!", "<gator> A plank for breakfast!", "<gator> Plank with peas!",
     "<gator> Flip flop!", "<gator> It needs ketchup!", "<gator> I licked it!", "<gator> How lumpy!",
     "<gator> Plank with custard!", "<gator> Ooh, spicy!", "<gator> Plank for pudding!", "<gator> Knock knock!",
     "<gator> Plank with gravy!", "<gator> A bit stale!", "<gator> Ooh, fizzy!", "<gator> Plank on a stick!",
     "<gator> It needs butter!", "<gator> I booped it!", "<gator> Peekaboo!", "<gator> Plank with sprinkles!",
     "<gator> Plank in a bun!", "<gator> No crusts, please!", "<gator> Ding dong!", "<gator> That smells good!",
     "<gator> Plank with honey!", "<gator> Gobble gobble!", "<gator> Still warm!", "<gator> Plank with beans!",
     "<gator> Munch, munch!", "<gator> Pardon me!", "<gator> Tastes like cake!", "<gator> Tastes like socks!",
     "<gator> Tastes like mud!", "<gator> Tastes like pie!", "<gator> Tastes like soap!", "<gator> Tastes like wood!",
     "<gator> Tastes like rain!", "<gator> Just like a pancake!", "<gator> Plank soup, please!",
     "<gator> Plank ice cream!", "<gator> More, please!", "<gator> It needs cooking!", "<gator> Where's my spoon?",
     "<gator> Good for my teeth!", "<gator> I got a splinter!", "<gator> That's my new hat!",
     "<gator> That's my surfboard!", "<gator> One for my granny!", "<gator> One for later!", "<gator> Look, no hands!"]

  # Why he missed.
  excused: "<gator> {excuse}"
  excuse:
    ["Only bubbles!", "I bit a lily pad!", "I got a mouthful of mud!", "That was my own tail!", "I caught an old boot!",
     "A frog sat on my nose!", "I was tying my bib!", "Who moved the bridge?", "I had my eyes shut!",
     "I swam right under!", "A fish tickled me!", "I was brushing my teeth!", "I forgot to open my mouth!",
     "I bit the water!", "My tummy was too loud!", "I stopped for a nap!", "I went the wrong way!",
     "I was smelling a flower!", "A duck said boo!", "I got the hiccups!", "I was counting my toes!", "I lost my spoon!",
     "I found a sock!", "My arms are too short!", "I was upside down!", "I bit a cloud!", "The sun was in my eyes!",
     "I waved at a snail!", "I'm stuck in the weeds!", "I was blowing bubbles!", "I caught a raindrop!",
     "My mum called me!", "I did a belly flop!", "I was thinking of cake!", "I hugged a log!", "A bee said hello!",
     "I tripped on a turtle!", "I had a wobbly tooth!", "I was washing my ears!", "I got the giggles!",
     "I chased a butterfly!", "I swallowed a burp!", "That was a rock!", "I dropped my napkin!", "I swam in a circle!",
     "I was singing!", "My nose was itchy!", "I caught a cold!", "I licked a stick!", "A crab took my fork!",
     "I was being a log!", "I forgot my glasses!", "My boots filled up!", "I jumped too soon!", "I jumped too late!",
     "I was combing my tail!", "A hippo was in the way!", "I found a rubber duck!", "I was doing a puzzle!",
     "I sat on a sponge!", "My pants fell down!", "I was watching the clouds!", "I kissed a fish!",
     "I got water up my nose!", "I was reading the menu!", "I slipped on a banana!", "I was hiding!", "I bit my own hat!",
     "A worm told me a joke!", "I needed a stretch!", "I was baking mud pies!", "My tail is in a knot!",
     "I stopped to say please!", "I was feeding the ducks!", "I bit my shadow!", "The river is too wet!",
     "I was in the bath!", "I lost my slippers!", "I caught a leaf!", "A tadpole needed a hug!",
     "I was learning to whistle!", "I fell off my rock!", "My teddy floated away!", "I was painting my nails!",
     "I sneezed myself backwards!", "I thought it was bedtime!", "I had to blow my nose!", "I was chasing my lunchbox!",
     "A fly landed on me!", "I did a somersault!", "I found a shiny pebble!", "I was practising my smile!",
     "My armbands popped!", "I got tangled in a vine!", "I bumped into Grandpa!", "I was making soup!",
     "I only got a twig!", "An otter splashed me!", "I forgot what a plank is!", "I was on the phone!",
     "My crown fell off!", "I yawned too wide!"]

  # Before the first roll.
  gator.hello:
    ["<gator> I'm so hungry, I could eat a bridge!", "<gator> Good day, and what's for lunch?",
     "<gator> My bib is on, and I'm ready!", "<gator> I've had no breakfast, only six!", "<gator> Do I smell bananas?",
     "<gator> I've brushed all eighty teeth!", "<gator> Don't mind me, I'm just a log.",
     "<gator> Is that a coconut I hear?", "<gator> My tummy says hello!", "<gator> I've set the table under the bridge!",
     "<gator> Planks again, my favourite!", "<gator> I dreamed about pancakes all night!",
     "<gator> Come on over, the water's lovely!", "<gator> I brought my biggest spoon!",
     "<gator> I've been practising my rolls!", "<gator> Please drop some fruit this time!",
     "<gator> I've warmed up the river for you!", "<gator> Welcome to my restaurant!",
     "<gator> I'm not greedy, I'm just growing!", "<gator> Who ordered a splash?"]
