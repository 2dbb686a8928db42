# Sentences that are put together anew for each pass of training, so that grammar is learned apart from words.

# Ways to name each option, under the questions that offer it.
options:
  swim, choice:
    bubbles: [Bubbles, Bubbles, Bubbles, Bubble, Bubba, Bubbo, Bubs]
    daisy: [Daisy, Daisy, Daisy, Daisies, Dayzee, Day Day, Daidy]
    coco: [Coco, Coco, Coco, Cocoa, Koko, Toto, Cokey]
  swim:
    bubbles: [Bubbles]
    daisy: [Daisy]
    coco: [Coco]
    swim.bridge: [the bridge, the bridge one, the shortcut, the one by the bridge, the one with the shortcut]
    swim.wand: [the wand one, the one that gets the wand, the one near the wand]
    swim.home: [the one that gets home, the one who's nearly there, the one by the island]
    swim.front: [the front one, the one in front, the leader, the one who's winning]
    swim.back: [the back one, the one at the back, the slow one, the one who's behind]
    swim.danger: [the one by the witch, the one in danger, the witchy one]
  aim, aim, report, swim, level, choice:
    one: [one, one, number one]
    two: [two, two, number two]
    three: [three, three, number three]
  aim, report:
    one: [one, plank one]
    two: [two, plank two]
    three: [three, plank three]
    orange one: [orange one]
    orange two: [orange two, orange number two]
    orange three: [orange three]
    blue one: [blue one]
    blue two: [blue two]
    blue three: [blue three, blue number three]
    get the parrots: [the parrot, the parrot one, the bird]
    get the monkeys: [the monkey, the monkey one]
  aim, aim, check:
    big jump: [a big jump, big jump, the big jump, the big one, a big hop]
    little jump: [a little jump, little jump, the small jump, the little one]
    polly: [splash Polly, Polly, get Polly]
    captain: [splash Captain, Captain]
    momo: [splash Momo, Momo]
  aim, split, split, choice, check:
    momo: [Momo, Momo, Momo, Mo Mo, Moe Moe]
    ziggy: [Ziggy, Ziggy, Ziggy, Siggy, Diggy, Ziggie]
    banjo: [Banjo, Banjo, Banjo, Bando, Banzo]
    noodle: [Noodle, Noodle, Noodle, Noodoo]
    marmalade: [Marmalade, Marmalade, Marmalade, Mamalade]
    polly: [Polly, Polly, Polly, Powwy, Pollie]
    captain: [Captain, Captain, Captain, Taptin, Cappin]
    feather: [Feather, Feather, Feather, Fevver, Fedder]
    sunshine: [Sunshine, Sunshine, Sunshine, Tuntine]
    rainbow: [Rainbow, Rainbow, Rainbow, Wainbow]
  swim, split, aim, game, board, level, choice, name:
    place.1: [the first one, the first thing, the first one you said]
    place.2: [the second one, the second thing, the 2nd one]
    place.3: [the third one, the third thing, the 3rd one]
    place.middle: [the middle one, the one in the middle]
    place.last: [the last one, the last thing, the one you said last]
  game, game, sequel:
    mermaid-island: [Mermaid Island, mermaids, the mermaid one, the mermaid game, the witch one]
    greedy-gator: [Greedy Gator, gator, the crocodile one, the alligator game, the monkey one]
  split, split:
    plan.home: [run home, home, running home, the home one]
    plan.leapfrog: [leapfrog, leap frog, the frog one, the jumping one]
    plan.safe: [safe plank, the safe plank, the hiding one]
    plan.front: [front monkey, the front parrot, the front one]
    plan.back: [back monkey, the back parrot, the one at the back]
    plan.share: [share the hops, sharing]
  board:
    lagoon: [the lagoon, the little lagoon, the little one]
    classic: [the big sea, big sea]
    storm: [the storm, the stormy one]
  level:
    level 1: [Snack Time, snack, the easy one]
    level 2: [Meal Time, meal]
    level 3: [Chomp Time, chomp, the hard one]

# By label. {a} is the option that is meant, {b} and {c} are others, and {talk} is any other talk.
about an option:
  "{a}":
    ["{a}", "{a} please", "{a} {a} {a}", "I want {a}", "I pick {a}", "me want {a}", "let's do {a}", "can we do {a}",
     "can I have {a}", "how about {a}", "I'll go for {a}", "I said {a}", "it has to be {a}", "{a} this time", "yes {a}",
     "no {a} please", "no I said {a}", "no I want {a}", "{a} because {talk}", "{a} cos {talk}", "{talk} so I pick {a}",
     "{talk} and I want {a}", "{talk} anyway {a}", "{talk} um {a} please", "I choose {a} and {talk}",
     "{b} no {a}", "{b} no wait {a}", "{b} I mean {a}", "{b} no no no {a}", "{b} um no {a}", "{b} actually {a}",
     "{b} oh wait {a}", "{b} oops {a}", "{b} sorry I meant {a}", "I want {b} no I want {a}", "{b} no {c} no {a}",
     "{a} no {b} no {a}", "{b} no not {b} {a}", "{b} never mind {a}", "{b} I changed my mind {a}",
     "{b} wait I want {a} instead", "I was going to say {b} but {a}", "{a} not {b}", "I said {a} not {b}",
     "not {b} {a}", "not {b}, {a}", "no not {b}, {a}", "not {b}, {a} please",
     "not {b} not {c} {a}", "I don't want {b} I want {a}", "{a} instead of {b}", "don't do {b} do {a}",
     "{name} says {b} but I want {a}", "I want {a} but {name} wants {b}", "we did {b} last time so {a}",
     "{b} or {a} um {a}", "{a} or {b} I pick {a}", "is it {b} no {a}"]
  "not {a}":
    ["not {a}", "no not {a}", "I don't want {a}", "don't do {a}", "don't pick {a}", "anything but {a}", "anyone but {a}",
     "not {a} this time", "not {a} again", "definitely not {a}", "the one that isn't {a}", "I didn't say {a}",
     "I'm not picking {a}", "please not {a}", "I never said {a}", "not {a} because {talk}", "any of them except {a}",
     "we're not doing {a}", "I don't wanna do {a}", "me no want {a}",
     "not {a} {talk}", "I dinnae want {a}", "I ain't doing {a}", "no way not {a}", "I'm not doing {a}"]
  cancel:
    ["{a} never mind", "{a} no never mind", "{a} oh forget it", "{a} no wait", "{a} actually no", "{a} no don't",
     "I want {a} no I don't", "{a} just kidding", "{a} no not really", "{a} oops I didn't mean it"]
  hint: ["should I pick {a}", "is {a} the best", "is {a} a good idea", "shall I do {a} or {b}", "which is better {a} or {b}"]
  ask.what: ["what happens if I pick {a}", "what's {a}", "what does {a} do", "what if I say {a}"]
  ask.why: ["why {a}", "why did you say {a}"]
  talk.thinking: ["{a} or {b}", "um {a} or {b} hmm", "maybe {a} or maybe {b}"]
  remark: ["{name} always picks {a}", "last time I picked {a}", "{a} is a funny thing to say"]

# {a} is one of the words that a game explains.
about a topic:
  ask.where: ["where is {a}", "where's the {a}", "are we at {a}"]
  ask.what: ["what's {a}", "what's a {a}", "what is the {a}", "is the {a} nice", "tell me about the {a}", "is the {a} made of wood"]
  ask.far: ["how far is {a}"]

# At any question.
about a game:
  "{a}": ["let's play {a}", "can we play {a}", "I want to play {a}", "play {a} now", "can we change to {a}", "I'd rather play {a}"]

# Where there are just three options.
about one of three:
  "{a}": ["not {b} or {c}", "not {b} and not {c}", "I don't want {b} or {c}", "anything but {b} and {c}",
     "I'm not doing {b} or {c}", "not {b} not {c}"]

# Words that may stand for each other.
synonyms:
  - [mummy, mommy, mum, mom, mama, momma, mam, mammy]
  - [daddy, dad, papa, dada]
  - [grandma, granny, nana, nanny, gran]
  - [want to, wanna]
  - [going to, gonna]
  - [have to, gotta, hafta]
  - [because, cos, cause]
  - [gator, alligator, crocodile]

# These fill the frames of movers.yaml.
movers: [momo, ziggy, banjo, noodle, marmalade, polly, captain, feather, sunshine, rainbow]

# Commands as they go after "don't".
commands:
  go back: [go back, undo it, take it back]
  again: [say it again, repeat it]
  slower: [go slower, talk slower, slow down]
  faster: [go faster, talk faster, speed up, hurry up]
  louder: [go louder, turn it up, talk louder, make it louder]
  quieter: [go quieter, turn it down, make it quieter]
  music.off: [turn the music off, stop the music]
  music.on: [put the music on]
  music louder: [turn the music up]
  music quieter: [turn the music down]
  new game: [start again, start a new game, start over]
  you choose: [choose for me, pick for me]
  hint: [give me a hint, tell me the best one]
  need.wait: [pause, pause it, take a break]
  auto_spin.on: [do all the spinning, do the spins for me]
  open chest: [open my treasure chest]

about a command:
  "{a}":
    ["{a}", "please {a}", "can you {a}", "I want you to {a}", "why don't you {a}", "can't you {a}", "no {a}",
     "don't {b} {a}", "{a} don't {b}", "{b} no {a}", "{b} I mean {a}", "{a} because {talk}", "{talk} so can you {a}"]
  cancel:
    ["don't {a}", "don't {a}", "no don't {a}", "please don't {a}", "do not {a}", "I don't want you to {a}",
     "I don't want to {a}", "I didn't say {a}", "you don't have to {a}", "never {a}", "no need to {a}", "let's not {a}",
     "{a} never mind", "{a} no wait don't", "{a} actually no", "{a} just kidding"]

# Around any two written examples, {a} and {b}, of which {a} is meant.
changes of mind: ["{b} no wait {a}", "{b} no actually {a}", "{b} I mean {a}", "{b} oh wait no {a}", "{b} um actually {a}"]
stories: ["{talk} anyway {a}", "{talk} so {a}", "{a} because {talk}", "{a} cos {talk}"]
second thoughts: ["{a} no never mind", "{a} oh wait no forget it", "{a} never mind"]
joiners: [and, and, and, and then, and also, oh and, then, also, ""]
openers: [um, uh, erm, hey, oh, well, and, so, um um, hey game, please, you know what, excuse me]
closers: [please, okay, now, then, pretty please]

parts of names:
  starts: ["", "", "", "", "", a, e, i, o, u, an, el, ol, ot, is]
  consonants: [b, d, f, g, h, j, k, l, m, n, p, r, s, t, v, w, y, z, ch, sh, th, ph, br, tr, cl]
  vowels: [a, a, e, e, i, i, o, o, u, ai, ee, ou]
  ends: ["", "", "", n, l, sh, r, s, m, ck, lie, ny, tte, son, ley, nna]

names:
  [Aaliyah, Abdul, Ada, Adam, Aiden, Aisha, Alex, Alfie, Ali, Alice, Amara, Amelia, Amir, Ana, Andre, Anika, Aoife, April,
   Archie, Arjun, Arlo, Asher, Aurora, Autumn, Ava, Bao, Bear, Bella, Ben, Billy, Blessing, Bo, Brooke, Caleb, Camila,
   Carlos, Charlie, Chase, Chidi, Chloe, Cian, Cooper, Dante, Darius, Deshawn, Dev, Diego, Dylan, Eden, Eli, Ella, Elsie,
   Emeka, Emma, Esme, Ethan, Evie, Ezra, Faith, Farah, Fatima, Felix, Finn, Freya, Gabriel, George, Grace, Gus, Hamza,
   Hana, Harper, Harry, Hazel, Henry, Holly, Hope, Hugo, Hunter, Ibrahim, Imani, Iris, Isaac, Isla, Ivy, Jack, Jade, Jamal,
   Jasmine, Javier, Jayden, Jin, Joe, Jose, Joy, June, Kai, Kayla, Keisha, Kenji, Kim, Kofi, Layla, Leo, Liam, Lily, Logan,
   Lola, Lucy, Luis, Luna, Maeve, Malik, Maria, Mark, Mason, Mateo, Max, May, Maya, Mei, Mia, Milo, Mohammed, Molly, Nadia,
   Nia, Niamh, Noah, Nora, Olive, Oliver, Omar, Oscar, Owen, Paige, Pedro, Penny, Pip, Poppy, Priya, Quinn, Rafael, Ravi,
   Riley, River, Robin, Rory, Rose, Ruby, Ryan, Sadie, Sam, Santiago, Saoirse, Sara, Sean, Siobhan, Sky, Sofia, Summer,
   Tariq, Teddy, Theo, Tia, Tom, Uma, Violet, Wei, Will, Willow, Wyatt, Xavier, Yara, Yusuf, Zak, Zara, Zoe, Daisy,
   Jo Jo, Dee Dee, Mary Jane, Anna Lee, John Paul, Lily Rose, Billy Bob, Ana Sofia, J.J., T.J., A.J., C.J., Sam Jr,
   Tom Junior, Henry III, James the Third, Ella B, Max P, Mary-Kate, D'Angelo, Mummy, Daddy, Grandma]
