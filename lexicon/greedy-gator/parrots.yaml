# The parrots: grand, fussy about their feathers, and fond of saying things twice.

lines:
  # What one says as it falls in.
  cry.parrots:
    ["My lovely feathers!", "How rude!", "Soaked, soaked!", "I am not a duck!", "My beak is dripping!",
     "I just had my wings done!", "Oh, my tail!", "Fetch my towel!", "Well, I never!", "Wet, wet, wet!",
     "Nobody saw that!", "Now I need a towel!", "How very damp!", "I forgot to flap!", "This bath is cold!",
     "I shall complain!", "Goodness gracious!", "My crown fell off!", "Too wet to whistle!", "What bad manners!",
     "Chilly, chilly!", "I ordered a dry plank!", "A frog is staring!", "Oh, my feathers!", "Bring my umbrella!",
     "What a silly gator!", "I'm not a penguin!", "There's mud on my beak!", "Oh, bother!", "There goes my best hat!",
     "Dripping, dripping!", "I prefer a bird bath!", "Such a fuss!", "My song went glug!", "Not the feathers!",
     "I look like a chicken!", "Dear me, dear me!", "My cracker is soggy!", "How embarrassing!",
     "I dive beautifully!", "Where are my slippers?", "A fish pinched me!", "My wings are heavy!", "This is not tea!",
     "Help, I'm clean!", "My pearls are wet!", "Bubbles, bubbles!", "I was posing!", "Who spilled this river?",
     "My fluff has flopped!", "Quack, I suppose!", "Call my hairdresser!", "Shocking, shocking!",
     "Weed is not my colour!", "I shall need a comb!", "What a silly bridge!", "Paddle, paddle!", "Pardon my splash!",
     "I'm a swan now!", "My toes are frozen!", "That was not polite!", "Bring me a blanket!", "I sat on a trout!",
     "That plank was loose!", "My speech is ruined!", "There's a fish in my hat!", "I smell of frog!",
     "Oh, my poor knees!", "Parrots do not paddle!", "Coconut soup!", "I wanted a boat!", "Ruffled, ruffled!",
     "Do stop giggling!", "My tail is drooping!", "This water is not fizzy!", "I'm wearing a lily pad!",
     "What would Mother say?", "I've gone all thin!", "Splashed in my Sunday best!", "I shall sneeze!",
     "Dreadful, dreadful!", "My mirror sank!", "A snail overtook me!", "I asked for a shower!",
     "I squelch when I walk!", "Is there a lifeguard?", "My whistle is full!", "Still the prettiest!",
     "That was not flying!", "Warm towels, please!", "My ribbons are dripping!", "How very splashy!",
     "I've swallowed a puddle!", "Oh no, oh no!", "I only came for lunch!", "A beaver bumped me!",
     "My feathers are curly!", "No photos, please!", "This river is much too wet!", "My handbag floats!",
     "That is quite enough!", "I shall tell the queen!", "My nest is drier!", "Ducks enjoy this?",
     "I landed with style!", "Muddy, muddy me!"]

  # One gets home.
  cheer.parrots:
    ["<parrots> Home and dry, home and dry!", "<parrots> You may clap now!", "<parrots> Who's a clever bird?",
     "<parrots> Somebody bring me a cushion!", "<parrots> I did that beautifully!",
     "<parrots> Time for tea and crackers!", "<parrots> I shall take a bow!", "<parrots> Good day to you, gator!",
     "<parrots> Made it, made it!", "<parrots> I feel a song coming!", "<parrots> Hurry along, my dears!",
     "<parrots> Where is my medal?", "<parrots> Now to fluff my feathers!", "<parrots> I was never worried!",
     "<parrots> Roll out the red carpet!", "<parrots> Such graceful walking!", "<parrots> I shall write a poem!",
     "<parrots> Coconut milk for all!", "<parrots> My wings need a rest!", "<parrots> Do paint my picture!",
     "<parrots> What a splendid beach!", "<parrots> Bravo, bravo!", "<parrots> Next time I'm flying!"]

  # She has put one on the safe plank.
  safe.parrots:
    ["<parrots> Most kind, {player}!", "<parrots> Safe, safe, safe!", "<parrots> What a fine perch!",
     "<parrots> Dry feathers, at last!", "<parrots> Splendid plan, {player}!", "<parrots> I shall rest here!",
     "<parrots> No flipping, thank you!", "<parrots> You kept my feathers dry!", "<parrots> Tea in the middle!",
     "<parrots> A plank with manners!", "<parrots> Time to tidy up!", "<parrots> Lovely, lovely!",
     "<parrots> How clever, {player}!", "<parrots> This is my throne!", "<parrots> Not today, gator!",
     "<parrots> Such a nice breeze!", "<parrots> I'll polish my beak!", "<parrots> You kept me pretty!",
     "<parrots> First class, this plank!", "<parrots> I may lay an egg!", "<parrots> Steady, steady!",
     "<parrots> I'll sing up here!", "<parrots> Halfway, my dears!", "<parrots> My wings thank you!",
     "<parrots> No towel needed!", "<parrots> Just like my nest!", "<parrots> I'll stand on one leg!",
     "<parrots> You chose so well!", "<parrots> Peace and quiet!", "<parrots> Do admire me!",
     "<parrots> Cracker time!", "<parrots> Charming, {player}, charming!", "<parrots> I'll read my book!",
     "<parrots> High and dry!", "<parrots> Room for my tail!", "<parrots> Fit for a queen!",
     "<parrots> I'll wave to the fish!", "<parrots> Comfy, comfy!"]

  # They have beaten the computer.
  thanks.parrots:
    ["<parrots> Bravo, {player}, bravo!", "<parrots> Who's a clever {player}?",
     "<parrots> We shall sing about {player} all day!", "<parrots> {Player}, do come to tea!",
     "<parrots> The first sip of coconut is for {player}!", "<parrots> {Player}, we all bow to you!",
     "<parrots> {Player}, you may share our perch!", "<parrots> Splendid, {player}, simply splendid!",
     "<parrots> {Player}, we'll take you flying!", "<parrots> A coconut medal for {player}!",
     "<parrots> We'll tell the whole jungle about {player}!"]

  # They have lost.
  comfort.parrots:
    ["<parrots> {Player}, you played beautifully!", "<parrots> Never mind, {player}, we still look lovely!",
     "<parrots> {Player}, what a splendid walk that was!", "<parrots> We're proud of you, {player}, so proud!",
     "<parrots> {Player}, come under our wing!", "<parrots> Well done, monkeys, and thank you, {player}!",
     "<parrots> {Player}, our feathers needed a wash anyway!", "<parrots> {Player}, we'd choose you again!",
     "<parrots> {Player}, you took such good care of us!", "<parrots> {Player}, we saved a cracker for you!",
     "<parrots> Such fun, {player}, such fun!"]
