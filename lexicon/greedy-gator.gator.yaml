# The gator: always hungry, very polite, and sure that planks are food. He never catches anybody.
# His lines come at every roll, so they are only a few words long. None may frighten: calm mode has them too.

lines:
  # The plank that she aimed at flips.
  flipped:
    ["<gator> Yum, {plank}!", "<gator> Up goes {plank}!", "<gator> {Plank}, how crunchy!", "<gator> {Plank} needs salt!",
     "<gator> Hello, {plank}!", "<gator> Tasty {plank}!", "<gator> {Plank}, my favourite!", "<gator> {Plank} for lunch!",
     "<gator> {Plank}, yes please!", "<gator> Over goes {plank}!", "<gator> {Plank} is chewy!",
     "<gator> Got it, {plank}!", "<gator> {Plank} needs jam!", "<gator> {Plank} on toast!", "<gator> {Plank}, well done!",
     "<gator> One bite of {plank}!", "<gator> {Plank} for tea!", "<gator> Pop goes {plank}!",
     "<gator> {Plank} with cheese!", "<gator> {Plank}, too dry!", "<gator> {Plank} tickles!",
     "<gator> Nibble, nibble, {plank}!", "<gator> {Plank}, coming up!", "<gator> {Plank} is sticky!",
     "<gator> {Plank} for breakfast!", "<gator> Open wide, {plank}!", "<gator> {Plank} with peas!",
     "<gator> {Plank}, so sweet!", "<gator> Flip flop, {plank}!", "<gator> {Plank} squeaks!",
     "<gator> {Plank} needs ketchup!", "<gator> I licked {plank}!", "<gator> {Plank}, how fancy!",
     "<gator> {Plank} is lumpy!", "<gator> Crunch goes {plank}!", "<gator> {Plank} with custard!",
     "<gator> {Plank}, thank you!", "<gator> I nosed {plank}!", "<gator> {Plank} is spicy!",
     "<gator> {Plank} for pudding!", "<gator> Knock knock, {plank}!", "<gator> {Plank} with gravy!",
     "<gator> {Plank}, a bit stale!", "<gator> I bumped {plank}!", "<gator> {Plank} is fizzy!",
     "<gator> {Plank} on a stick!", "<gator> Wake up, {plank}!", "<gator> {Plank} needs butter!",
     "<gator> {Plank}, as ordered!", "<gator> I booped {plank}!", "<gator> {Plank} is sour!",
     "<gator> {Plank} for supper!", "<gator> Peekaboo, {plank}!", "<gator> {Plank} with sprinkles!",
     "<gator> {Plank}, just right!", "<gator> I tipped {plank}!", "<gator> {Plank} is crispy!",
     "<gator> {Plank} in a bun!", "<gator> Heave ho, {plank}!", "<gator> {Plank} needs pepper!",
     "<gator> {Plank}, no crusts!", "<gator> I tossed {plank}!", "<gator> {Plank} is minty!",
     "<gator> {Plank} with rice!", "<gator> Ding dong, {plank}!", "<gator> {Plank} smells good!",
     "<gator> {Plank}, extra large!", "<gator> I kissed {plank}!", "<gator> {Plank} is gooey!",
     "<gator> {Plank} with honey!", "<gator> Gobble gobble, {plank}!", "<gator> {Plank} needs milk!",
     "<gator> {Plank}, still warm!", "<gator> I hugged {plank}!", "<gator> {Plank} is juicy!",
     "<gator> {Plank} with beans!", "<gator> Munch, munch, {plank}!", "<gator> {Plank} went pop!",
     "<gator> {Plank}, what a treat!", "<gator> I spun {plank}!", "<gator> {Plank} is salty!",
     "<gator> {Plank} with cream!", "<gator> Bottoms up, {plank}!", "<gator> {Plank} can fly!",
     "<gator> {Plank}, pardon me!", "<gator> I sniffed {plank}!", "<gator> {Plank} is bendy!",
     "<gator> {Plank} with noodles!", "<gator> Tag, {plank}!", "<gator> {Plank} needs sugar!",
     "<gator> {Plank} tastes like cake!", "<gator> {Plank}, easy peasy!", "<gator> {Plank} tastes like socks!",
     "<gator> I poked {plank}!", "<gator> {Plank} is heavy!", "<gator> {Plank} tastes like mud!",
     "<gator> {Plank} with pickles!", "<gator> {Plank} tastes like pie!", "<gator> Good morning, {plank}!",
     "<gator> {Plank} creaks!", "<gator> {Plank} tastes like soap!", "<gator> {Plank}, fresh today!",
     "<gator> {Plank} tastes like wood!", "<gator> I nudged {plank}!", "<gator> {Plank} is nutty!",
     "<gator> {Plank} tastes like plums!", "<gator> {Plank} with chips!", "<gator> {Plank} tastes like rain!",
     "<gator> Surprise, {plank}!", "<gator> {Plank} rattles!", "<gator> {Plank}, like a pancake!",
     "<gator> {Plank}, like a biscuit!", "<gator> {Plank}, like a carrot!", "<gator> {Plank}, like a cracker!",
     "<gator> {Plank}, like a pizza!", "<gator> {Plank} soup, please!", "<gator> {Plank} sandwich time!",
     "<gator> {Plank} pie for me!", "<gator> {Plank} stew tonight!", "<gator> {Plank} ice cream!",
     "<gator> Nose under {plank}!", "<gator> Tail under {plank}!", "<gator> Tummy bump, {plank}!",
     "<gator> Chin up, {plank}!", "<gator> Toes on {plank}!", "<gator> {Plank}, more please!",
     "<gator> {Plank}, save me some!", "<gator> {Plank}, all mine!", "<gator> {Plank}, not bad!",
     "<gator> {Plank}, how filling!", "<gator> {Plank} needs cooking!", "<gator> {Plank} needs washing!",
     "<gator> {Plank} needs a spoon!", "<gator> {Plank} needs a plate!", "<gator> {Plank} needs lemon!",
     "<gator> {Plank} does a flip!", "<gator> {Plank} takes a bow!", "<gator> {Plank} has a swim!",
     "<gator> {Plank} says hello!", "<gator> {Plank} does a dance!", "<gator> Excuse me, {plank}!",
     "<gator> Dinner time, {plank}!", "<gator> Come here, {plank}!", "<gator> Found you, {plank}!",
     "<gator> Sorry, {plank}!", "<gator> {Plank} is ripe!", "<gator> {Plank} is burnt!", "<gator> {Plank} is frozen!",
     "<gator> {Plank} is fluffy!", "<gator> {Plank} is smelly!", "<gator> {Plank} with berries!",
     "<gator> {Plank} with syrup!", "<gator> {Plank} with mustard!", "<gator> {Plank} with eggs!",
     "<gator> {Plank} with icing!", "<gator> {Plank}, good for teeth!", "<gator> {Plank}, full of crumbs!",
     "<gator> {Plank}, hot and fresh!", "<gator> {Plank}, nice and thick!", "<gator> {Plank}, upside down!",
     "<gator> Ready, steady, {plank}!", "<gator> Hey presto, {plank}!", "<gator> Yummy scrummy {plank}!",
     "<gator> Tick tock, {plank}!", "<gator> Splish splash, {plank}!", "<gator> I juggled {plank}!",
     "<gator> I burped up {plank}!", "<gator> I rocked {plank}!", "<gator> I tickled {plank}!",
     "<gator> I tasted {plank}!", "<gator> {Plank}, my new hat!", "<gator> {Plank}, my toothpick!",
     "<gator> {Plank}, my pillow!", "<gator> {Plank}, my surfboard!", "<gator> {Plank}, my drum!",
     "<gator> {Plank} tastes like cheese!", "<gator> {Plank} tastes like grass!", "<gator> {Plank} tastes like toast!",
     "<gator> {Plank} tastes like boots!", "<gator> {Plank} tastes like fudge!", "<gator> {Plank} for my lunchbox!",
     "<gator> {Plank} for my granny!", "<gator> {Plank} for later!", "<gator> {Plank} for starters!",
     "<gator> {Plank} for seconds!", "<gator> {Plank} is my snack!", "<gator> {Plank} is so hard!",
     "<gator> {Plank} is a mouthful!", "<gator> {Plank} is delicious!", "<gator> {Plank} is ticklish!",
     "<gator> Watch me flip {plank}!", "<gator> Clap for {plank}!", "<gator> Make way, {plank}!",
     "<gator> Off you go, {plank}!", "<gator> Sky high, {plank}!", "<gator> {Plank}, by magic!",
     "<gator> {Plank}, first try!", "<gator> {Plank}, eyes shut!", "<gator> {Plank}, no hands!",
     "<gator> {Plank}, backwards!", "<gator> {Plank} tastes like pears!", "<gator> {Plank} tastes like glue!",
     "<gator> {Plank} tastes like snow!", "<gator> {Plank} tastes like sprouts!", "<gator> {Plank} tastes like jelly!",
     "<gator> {Plank} on a waffle!", "<gator> {Plank} in a cone!", "<gator> {Plank} in my soup!",
     "<gator> {Plank} on a muffin!", "<gator> {Plank} in a pot!"]
  flipped@table:
    ["That's {plank}.", "Up goes {plank}."]
  flipped@brief:
    ["{Plank}!", "It's {plank}!"]

  # It flips, and splashes an opponent: she gets the credit.
  flipped.hit:
    ["<gator> {Plank}, good aim!", "<gator> {Plank}, you got one!", "<gator> Clever {player}, {plank}!",
     "<gator> {Plank}, what a shot!", "<gator> {Plank}, right on!", "<gator> Well spotted, {plank}!",
     "<gator> {Plank}, you did it!", "<gator> Nice one, {player}, {plank}!", "<gator> {Plank}, bath time!",
     "<gator> {Plank}, good pick!", "<gator> {Plank}, you found one!", "<gator> Sharp ears, {player}, {plank}!",
     "<gator> {Plank}, just as you said!", "<gator> {Plank}, spot on!", "<gator> {Plank}, you rascal!",
     "<gator> Good thinking, {plank}!", "<gator> {Plank}, your splash!", "<gator> Thanks, {player}, {plank}!",
     "<gator> {Plank}, perfect aim!", "<gator> {Plank}, what a team!", "<gator> {Plank}, you knew it!",
     "<gator> High five, {player}, {plank}!", "<gator> {Plank}, great idea!", "<gator> {Plank}, you're good!",
     "<gator> {Plank}, sneaky you!", "<gator> Smart choice, {plank}!", "<gator> {Plank}, you caught one!",
     "<gator> Bravo, {player}, {plank}!", "<gator> {Plank}, your plan worked!", "<gator> {Plank}, well played!",
     "<gator> {Plank}, you were listening!", "<gator> Yes, {player}, {plank}!", "<gator> {Plank}, lovely aim!",
     "<gator> {Plank}, you tipped one!", "<gator> {Plank}, what a pick!", "<gator> Good call, {plank}!",
     "<gator> {Plank}, you dunked one!", "<gator> Wow, {player}, {plank}!", "<gator> {Plank}, you're the boss!",
     "<gator> {Plank}, clever trick!", "<gator> {Plank}, you remembered!", "<gator> Aye aye, {player}, {plank}!",
     "<gator> {Plank}, top marks!", "<gator> {Plank}, you star!", "<gator> {Plank}, a gold medal!",
     "<gator> Super steering, {plank}!", "<gator> {Plank}, you made waves!", "<gator> For you, {player}, {plank}!",
     "<gator> {Plank}, I'm proud of you!", "<gator> {Plank}, take a bow!", "<gator> {Plank}, you cheeky thing!",
     "<gator> Captain {player} gets {plank}!", "<gator> {Plank}, right on the nose!", "<gator> {Plank}, three cheers!",
     "<gator> {Plank}, good finding!", "<gator> {Plank}, you splash expert!", "<gator> Chef {player} serves {plank}!",
     "<gator> {Plank}, how did you know?", "<gator> {Plank}, you never sleep!", "<gator> {Plank}, swimming lesson!"]
  flipped.hit@brief:
    ["{Plank}!", "It's {plank}!"]

  # He wobbles, and the next plank flips.
  flipped.wobble:
    ["<gator> Oops, I got {plank}!", "<gator> I slipped, it's {plank}!", "<gator> I sneezed onto {plank}!",
     "<gator> Wibble wobble, {plank}!", "<gator> Silly me, {plank}!", "<gator> Wrong one, it's {plank}!",
     "<gator> I skidded to {plank}!", "<gator> I hiccuped onto {plank}!", "<gator> Whoops, that's {plank}!",
     "<gator> I got dizzy, {plank}!", "<gator> My tail hit {plank}!", "<gator> I tripped on {plank}!",
     "<gator> Oh dear, {plank} instead!", "<gator> I drifted to {plank}!", "<gator> I blinked, it's {plank}!",
     "<gator> {Plank} smelled better!", "<gator> {Plank} got in my way!", "<gator> {Plank}, by mistake!",
     "<gator> {Plank}, close enough!", "<gator> {Plank}, who put that there?", "<gator> A wave pushed me to {plank}!",
     "<gator> I zigzagged to {plank}!", "<gator> My tummy chose {plank}!", "<gator> I yawned and hit {plank}!",
     "<gator> Too fast, it's {plank}!", "<gator> {Plank}, I got muddled!", "<gator> {Plank}, I need glasses!",
     "<gator> {Plank}, I can't steer!", "<gator> {Plank}, I lost count!", "<gator> {Plank}, don't tell Mum!",
     "<gator> I giggled into {plank}!", "<gator> My bottom bumped {plank}!", "<gator> A fish said {plank}!",
     "<gator> I bounced onto {plank}!", "<gator> Wrong turn, {plank}!", "<gator> {Plank}, clumsy me!",
     "<gator> {Plank}, slippery feet!", "<gator> {Plank}, blame the wind!", "<gator> {Plank}, I wasn't looking!",
     "<gator> {Plank}, my mistake!", "<gator> I toppled onto {plank}!", "<gator> My elbow hit {plank}!",
     "<gator> I swerved to {plank}!", "<gator> I wiggled into {plank}!", "<gator> No brakes, it's {plank}!",
     "<gator> {Plank}, a bit crooked!", "<gator> {Plank}, next door!", "<gator> {Plank}, how did that happen?",
     "<gator> {Plank}, my hat slipped!", "<gator> {Plank}, my map is wet!", "<gator> I stumbled on {plank}!",
     "<gator> A frog pushed me to {plank}!", "<gator> I flopped onto {plank}!", "<gator> My nose picked {plank}!",
     "<gator> Butter fingers, {plank}!", "<gator> {Plank}, I had an itch!", "<gator> {Plank}, I went sideways!",
     "<gator> {Plank}, wrong address!", "<gator> {Plank}, I was dancing!", "<gator> {Plank}, nearly right!",
     "<gator> I tumbled into {plank}!", "<gator> A duck waved, so {plank}!", "<gator> I coughed onto {plank}!",
     "<gator> My knee got {plank}!", "<gator> Surprise, it's {plank} instead!", "<gator> {Plank}, soap in my eyes!",
     "<gator> {Plank}, I was dreaming!", "<gator> {Plank}, two left feet!", "<gator> {Plank}, they look the same!",
     "<gator> {Plank}, I'm too round!", "<gator> I slid into {plank}!", "<gator> A bubble bumped me to {plank}!",
     "<gator> I spun round to {plank}!", "<gator> My ear hit {plank}!", "<gator> Goodness me, {plank} instead!"]
  flipped.wobble@brief:
    ["A wobble: {plank}!", "{Plank} instead!"]

  # Two planks flip, and the lower number counts.
  flipped.two:
    ["<gator> Two flips, and {plank} counts!", "<gator> Two at once, but {plank} counts!",
     "<gator> Greedy me, just {plank} counts!", "<gator> A double, and {plank} counts!",
     "<gator> Two bites, but it's {plank}!", "<gator> Big mouth, only {plank} counts!",
     "<gator> Twins, but I'll keep {plank}!", "<gator> Two for me, {plank} counts!",
     "<gator> A plank sandwich, {plank} counts!", "<gator> Too many, I'll take {plank}!",
     "<gator> Two helpings, {plank} counts!", "<gator> Nose and tail, {plank} counts!",
     "<gator> I can't eat two, so {plank}!", "<gator> One goes back, {plank} stays!",
     "<gator> Two popped up, {plank} wins!", "<gator> Both flew up, {plank} counts!",
     "<gator> Two is rude, so just {plank}!", "<gator> Two on my plate, {plank} counts!",
     "<gator> Double dinner, {plank} counts!", "<gator> I hit two, and {plank} counts!"]
  flipped.two@table:
    ["Only {plank} counts.", "The one that counts is {plank}."]
  flipped.two@brief:
    ["{Plank} counts.", "Two flips: {plank}."]

  # Why he missed.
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

  # Before the first roll, and after the last.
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
  gator.goodbye:
    ["<gator> And I'm still hungry!", "<gator> Did anybody save me a banana?", "<gator> I'll just have a mud sandwich.",
     "<gator> Time for my nap under the bridge.", "<gator> All that flipping, and no lunch!",
     "<gator> Look, they left me a coconut!", "<gator> I'll put the planks back now.",
     "<gator> Thank you for playing with me!", "<gator> I have a splinter in my smile.",
     "<gator> I'm off to lick the plates!", "<gator> That was better than pudding!", "<gator> I'll go and dry my tail.",
     "<gator> My tummy says thank you.", "<gator> I'll have a bubble bath now.", "<gator> A banana skin, just for me!",
     "<gator> I never did like planks, really.", "<gator> I'm going home for weed soup.",
     "<gator> You steer a gator very well!", "<gator> I'm all rolled out!", "<gator> Now, where did I leave my spoon?"]
