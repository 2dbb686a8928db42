# Sets that have given their figure.
game:
  mermaid-island:
    [the fishy ladies one, can we do the one where the witch chases you, mermaid eye yand, me want mummaids,
     Greedy Gator actually no he's too bitey Mermaid Island, I was going to say gator but now I want mermaids,
     I've got a mermaid on my swimming cossie so I want that one,
     Leo picked Greedy Gator yesterday and it's my pick today and it's mermaids, the one with girls with tails,
     mermaids please, let's do the one with the witch, the one with the mermaids, the swimming one,
     the one with the island, that game where we're all on the same team, the one where the ladies have tails,
     sea witch game please, mewmaid iwand, me pay mermay, Greedy Gator except he's too bitey so Mermaid Island,
     I got a mermaid towel for my birthday with a hood so we have to do mermaids,
     at Nana's we did Greedy Gator all day long so now it's Mermaid Island's turn, under the sea please ma,
     mewmaid iwand pwease, "gator gator gator, oops I meant mermaids",
     I had a mermaid cake for my birthday so we have to play the mermaid one]
  greedy-gator:
    [I want to do the crocodile, snappy snappy one please, monkeys and bananas, gweedy gayta, deedy dator pease,
     mermaids no wait the gator,
     we went to Dublin Zoo and I seen a crocodile and he didn't even move so let's play the gator,
     that one where you fall off the planks, gator game, i want the crocodile game, let's play the monkeys and parrots,
     the crocodile one, i want to do the monkeys and parrots, let's do the snappy crocodile,
     I wanna knock monkeys in the river, gweedy dator pwease, da awwigator one, "mermaids, ooh no actually the gator",
     gator no mermaid no gator gator, we saw a alligator at the zoo and he didn't even move so I want the gator one,
     the one that's got bananas and coconuts in, let's do the snappy teeth game, crocodile game only we will play,
     gweedy gatow, da dweedy dator, "mermaids, oh wait, the gator's funnier, gator",
     we saw a big croc at the wildlife park and it ate a chook so I want that game,
     yesterday Leo got to pick mermaids and today's my day and I pick gator,
     the one with the monkeys and the wobbly bridge, the one that goes chomp]
  not greedy-gator:
    [not the gator he's horrible, not the gator he's yucky, anything but the gator]
  not mermaid-island:
    [I don't want mermaids again, no mermaids, I'm not doing mermaids today, I'm not playing mermaids ever again]
  cancel:
    [not none of them]
  several:
    [talk louder and say it again, put the music on and you pick the game, be a bit quieter and a bit slower,
     put some music on and you pick, slow down and tell me how to play, talk louder and say the games again,
     put some music on and you pick the game, "slowly slowly, and repeat it"]
  place.1:
    [the 1st game, first game, first game please, what you said first]
  remark:
    [my brother's greedy he ate all the Jaffa Cakes, my granny lives in Ireland, you've got a posh voice,
     I've got my dinosaur slippers on, my name starts with m, guess what i'm five and a half, i have a mermaid lunchbox,
     i've got mermaid pyjamas, we saw a gator in florida, we've got a island in our kitchen, you've got a funny voice,
     guess what I'm wearing my dinosaur pants, I have a gator on my pajamas,
     "my brother is greedy, he took two puff-puffs"]
  talk.thinking:
    [hmm let me think, um let me think]
  other:
    [Mum where's the charger, Leo budge up I've got no room, which one do you want Leo, leo did you fart,
     put it in the toy box, brum brum beep beep, your hands are all sticky, move over you're squishing me,
     look there's a squirrel on the fence, that's my cup yours is the green, Mum where did you put my purple cup,
     Leo come here it's starting, I've got new shoes that squeak, "Mum, where'd you put my drink bottle",
     "Leo, which one do you wanna do", "shift now, you're taking all the mat"]
  be a mermaid:
    [i wanna be a mermaid]
  place.2:
    [second game please, the second game, um the second one i think]
  ask.what:
    [what do you have to do in Greedy Gator, is Mermaid Island a real place, is Mermaid Island the one with a witch]
  ask.game:
    [are you a lady or a robot, are you a real lady in there]
  you choose:
    [I don't mind you say which]
  need.toilet:
    [I have to do a wee first]
  need.wait:
    [wait I'm getting my blankie, "hang on, I gotta wash my hands first"]
  feeling.happy:
    [I'm so excited I could pop]
  feeling.lonely:
    [nobody ever wants to play with me]
  distress:
    [Mummy's lying on the floor and she won't wake up, I ate the sweeties out of Grandad's medicine box,
     I fell off the bunk and my arm's bent funny, there's smoke coming under the door]
  again:
    [come again ma]
  feeling.bored:
    [both of those are boring]
  care.scared:
    [I heard a weird noise downstairs]
resume:
  lets play:
    [carry on from where we was, I want to finish it off, teep doing, no oh wait yes we were nearly winning,
     don't start a new one, we had to go for our tea before and it was fish fingers and now we can keep going,
     i want to play our old game, the saved one, the one from before, the one we saved,
     i want to finish the one from before, yeah let's carry on, finish it off from where we got to,
     we had to go and have our tea and it was fish fingers but now we can keep going, we have to finish it off,
     carry on from where we reached, teep doing pease, light went off before we could finish so now we want to continue]
  new game:
    [rub that one out and do a fresh one, start all over, i want to start from the beginning, nah a new one,
     chuck that old one in the bin, wipe it and make a fresh one, wipe it and start from the beginning]
  no:
    [yeah em actually no, I don't want to keep going, that was my cousin's game and she's gone home to Cork so no,
     nah you're all right, not that old one, not that game, I don't want that game any more, "yeah, hmm, actually nah",
     that was the one where Leo messed it all up and I cried so no I don't want it,
     that was my cousin's game and she's gone back to Pune so we don't need it, "okay, actually I don't want to",
     I don't wanna keep going, "nah, don't feel like it"]
  several:
    [turn off the song and say that again, do a new game and put music on, say that again but not so loud]
  remark:
    [my socks keep going down, you waited ages for us, it's lashing outside, yesterday i went swimming,
     i can carry my baby sister, it's raining on our roof]
  yes:
    [we will yeah, course we can, yes pleasey, no oh wait we were nearly winning yes, course we are, I s'pose,
     "no, oh hang on, we were winning, yes", "haan, chalo"]
  other:
    [Daddy come and sit next to me, have you two washed your hands, what are you eating leo, scoot over a bit,
     that's my cup, have you seen bluey, ellie's having a bouncy castle at her party, oh hello you again,
     Dad is it a school day tomorrow, budge up you've got all the sofa, Daddy's waiting for the plumber,
     "Dad, it remembered our game, come listen"]
  again:
    [what did you just say]
  need.food:
    [in a minute I'm still eating, I have to eat my food before]
  feeling.scared:
    [that game gave me bad dreams about the witch]
  feeling.bored:
    [ugh it goes on for ever and ever]
  distress:
    [there's smoke coming out the kitchen, Mommy's on the floor and she won't wake up,
     I woke up and everybody's gone and the door's locked]
  feeling.confused:
    ["I don't remember any of it, I'm all mixed up"]
anyone else:
  just me:
    [it's only me by my own, that's all of us now, Leo's at football and Mummy's doing the baby so it's just me,
     that's all the people we've got, Daddy was going to but he's fixing the sink so it's just me,
     it's only me that is here, that's the whole team, nobody elth,
     my brother was gonna but he's got footy so it's just me]
  yes:
    [there's one more person, yeth my bwuvver, there's still a brother to do, yep there is, there's heaps more of us,
     mm-hmm there is]
  name:
    ["no oh hang on {name} is", "my friend came for a sleepover and she's called {name} and she's playing",
     "my big brother {name}", "and me I'm {name}", "{name} wants a go", "{name} but he's never done it before",
     "my cousin {name} is playing as well", "nobody oh hang on {name} is", "don't forget about {name}",
     "yeah {name} is", "yes {name} is", "no wait {name} is", "yep {name}", "no, oh wait, {name} is",
     "my cousin's sleeping over on the blow up bed and she's playing she's called {name}", "me I'm {name}",
     "my best friend {name} from next door", "and {name} too", "{name} will", "there's a boy here called {name}",
     "there's a girl who sits at my table called {name} and she's playing too", "yeah my big brother {name}",
     "and me, {name}", "{name} also is there", "don't forget {name}", "he's shy but he's called {name}",
     "{name} is playing too", "me me me, I'm {name}"]
  no:
    [yes Daddy oh no he's gone to work nobody, Leo's not playing, yes um no he's gone off,
     "yeah, oh he went away, so no", no ma]
  several:
    [go back and go slower]
  remark:
    [I go back to school on Monday, you said my name, guess what I got a sticker off the dentist]
  other:
    [Mammy are you playing or not, Biscuit get down bad dog]
  go back:
    [rub that out I said it wrong]
spin:
  spin:
    [give it a whizz, make the arrow go round, do the twirly thing, me bin it, fin it weally fast, wand no no no spin,
     I did roundabouts at the park and I got all dizzy and now I'm going to spin,
     Grandad says blow on it for luck so I blowed on it now spin, the roundy one with the numbers on,
     i want to have my go, spin it for me, round and round, make the spinner go, make it go round and round,
     let me whizz the spinner, make the arrow go whizzy, give it a big flick for me, me do da pinner,
     wand no save it spin, last time I got the witch two times but I blowed on my hands for luck so spin,
     the mermaids had their breakfast and brushed their hair and now they're ready for me to spin,
     do the thing that goes round, give it a big whirl, rotate it for me, make the arrow go round and round, me pin now,
     I wanna fin da finner, "wand, no no, keep it, spin", my teddy whispered in my ear and he says it's time to spin,
     I blew on my hands for luck like Grandpa does and now I spin, it's Mia here and I say spin,
     can you spin for me just this once, spin for me one time, just this once you spin]
  use a wand:
    [I want to use our magic stick, use da wond, spin wait wait do the wand first,
     I'm a fairy and I fly down and I use the wand on the naughty witch, the sparkly thing we're holding,
     let's wave our wand, i want to do magic on the witch, cast a spell on her, send the witch backwards,
     the wand we've got, do our magic on her first, yooz da wond, spin wait wait wait wand first,
     my fairy godmother came in the night and she told me use the wand now, the sparkly thing we're holding use that,
     do the magic stick on her first, yooze da wan, "spin, wait wait, wand first",
     "once there was a fairy and she got so cross she used her wand on the witch, do that"]
  cancel:
    [don't spin it yet, I never said wand, don't use up the wand, don't turn the music off I like it,
     I amn't finished playing don't stop it, I never asked for a new game, no need to say it again]
  several:
    [do all the spins for us and talk quicker, make the music big and make you fast, start all over and no more music,
     shush a bit and stop the singing, music on please and spin by yourself every time,
     talk quicker and do all the spins for us, undo that one and slow down a bit,
     can you start all over and put the song back on, spin by yourself from now on and make the music softer,
     do the spins by yourself and talk quicker, undo that and slow down, music on and make it spin automatic,
     crank up the music and hurry your talking, start all over and put the song back on, stop the music and then spin]
  whose turn:
    [is it me that has to spin, whose go is it after me, is it me now, is it me now or Leo, do I spin or does Leo]
  how many wands:
    [how many magics have we got left, have we got any magic left, how many wands is remaining]
  join:
    ["can {name} play too", "{name}'s just come can she be in it", can I play too I've been watching for ages,
     "add {name} on our team", "can {name} play with us", "{name} has come, add him", my friend wants to join in,
     "hi I'm {name}, can I be in it"]
  remark:
    [our washing machine spins dead fast, I got a wand in my party bag, we do music on Tuesdays,
     I'm sitting upside down, my harry potter wand lights up, spinning makes my dress go out,
     my cousin's got a wand that lights up, I can spin on my bottom wanna see,
     I got a new game for Christmas with hippos, we do music on Wednesdays, my wand at home has run out of batteries,
     I bet the witch has smelly feet, I'm crossing all my fingers, my birthday's in eleven sleeps,
     la la la under the sea, our washing machine does a really loud spin, I can spin on my bottom and not get dizzy,
     I got a new game for Diwali, the witch probably smells like old fish, I can read my whole name in braille]
  talk.luck:
    [I hope it stops on a two, I've got my fingers crossed, i hope leo gets a two]
  yes:
    [yeah ready, yep ready]
  other:
    [Mia you have to say it to the computer, Mum what's for tea, stop it Leo that's my cushion,
     will you stick the kettle on love, yes Mummy I already did, leo what's your favourite dinosaur,
     that's not how you hold a crayon, that goes on top of the red brick, give me back my dinosaur,
     miss patel gave me a sticker, you be the mommy and i'll be the kitty, brum brum beep beep,
     Leo stop wiggling the table, yes Mum I already did wash them, can you open this for me Daddy,
     Mia you have to say it nice and loud or it doesn't work, hey that's my felt tip give it,
     we have music on Thursdays with Mr Obi, I'm gonna be a vet when I'm big, "la la la, doo doo doo",
     we're having biryani tonight, Mummy I have finished my homework since, "Biscuit, drop it, bad dog",
     "Mia, you have to say it, it's waiting for you", "didi, give my clip back", "no Mom, I already fed the fish",
     "are you coming to my house on Saturday, Zoe"]
  keep it:
    [no using up our wand]
  louder:
    [quieter I mean louder]
  ask.what:
    [what does the wand even do]
  hint:
    [should I spin or is the wand better]
  hand over:
    ["{name} can have my go", "I'm not Mia I'm {name} it's my turn", "{name} can have my go"]
  leave:
    ["{name} doesn't wanna play no more take him out", "{name}'s gone outside, he's not playing anymore"]
  auto_spin.on:
    [just spin it every time without asking, I don't wanna keep saying spin you do them all,
     just spin every time without asking me, "I don't wanna keep saying spin, you do it always"]
  music.off:
    [make that song go away]
  new game:
    [can we start right from the very beginning, let's start this whole thing over]
  faster:
    [you take too long talk quick]
  need.food:
    [my tummy's rumbling I need a snack, may I drink water]
  need.enough:
    [it's dinner we have to go, I've had enough now, can we do the rest after lunch]
  need.wait:
    [freeze the game till I come back, "freeze the game, someone's at the door"]
  feeling.unfair:
    [Leo's had way more goes than me, "he got more twos than me, that's cheating"]
  feeling.tired:
    [my eyes keep going shut, sleep is catching me]
  feeling.happy:
    [this is the bestest day, this is the funnest day ever]
  feeling.angry:
    [grrr I hate this stupid spinner]
  distress:
    [my finger's bleeding and it won't stop, the baby's choking on a grape,
     I spinned round and cracked my head on the table and I feel sick, I can't get my breath I need my puffer,
     my chest is squeezy and I can't find my puffer, "hot water poured on my leg, it's peppering me",
     blood is coming from my head and it's not stopping, the baby's in the pool and she's not coming up,
     my uncle touches me in my pants and says it's a secret]
  care.hurt:
    [ow ow ouchie, "ow ow, my toe"]
  go back:
    [take back what I just did]
  music louder:
    [pump that song up]
  need.toilet:
    [I'm busting for the loo]
  need.sleep:
    [Amma is calling me for bath]
  feeling.scared:
    [that witch's laugh gives me the creeps]
swim:
  swim.bridge:
    [let's do the shortcut, bridges is better, go on da bwidge, her that's next to the bridge,
     Bubbles can go faster on the bridge, go to the bridge, the one who gets the bridge, cross over the bridge,
     i want to go over the bridge, i choose the bridge please, the one with the bridge, no the bridge one,
     her with the bridge, let's nip over that shortcut, doe on da bwidge,
     we went on a massive bridge in the car and I wasn't scared so do the bridge one, let's go over the bridge,
     shortcut's way better, whoever's next to the bridge]
  swim.wand:
    [get the wand so we have loads, go and get the wand, i want a wand, let's pick up the magic wand,
     the one who finds a wand, the wand, the one that finds the wand, who gets the wand, wand mermaid,
     the one who gets a wand, no the wand one, let's get another wand, i'd rather have the magic wand,
     go and collect the magic stick, whoever gets the wand, the one who gets the prize, grab the magic thingy]
  coco:
    [Coco needs a wee turn, Toto fwim, Gogo do it, Bubbles I mean Coco, Coco em no Daisy no Coco,
     Daisy uh oh the witch no Coco, Bubbles oh she's finished Coco then, not Daisy and not Bubbles,
     my nana's dog is called Coco and he ate a sock so Coco, I had bubbles in my bath last night but I'm picking Coco,
     Miss Patel says we don't leave people out so I'm moving Coco, let's help Coco catch up, help Coco get away,
     coco cos she's last, swim away coco, it's coco's go, make coco swim, i want coco to catch up,
     Coco is nicer than Bubbles, Bubbles is asleep so Coco has to go, Coco needs a little go now, tave Doco,
     Daisy oops I meant to say Coco, Daisy uh oh the witch Coco Coco,
     my friend's rabbit is called Coco and he ate a sock so I pick Coco,
     I was last at sports day and nobody waited so I'm moving Coco,
     Coco's shouting help help she's got my tail so she's swimming off really fast,
     the one that sounds like hot chocolate, Leo says we should move Coco, Coco's slower so she should go,
     swim faster Coco, Bubbles and Daisy are having a nap and Coco sneaks off swimming, her that starts with kuh,
     Coco deserves a go, Gogo swim fast, "Bubbles, sorry sorry, Coco", "Daisy, uh oh the witch, make it Coco",
     Coco's crying cause everybody left her so she's going to swim and catch up,
     Coco hears the witch breathing and she goes flip flip flip and gets away, Leo says Coco and I say Coco too,
     let's help Coco, Coco is slower so move her, not Bubbles or Daisy, not Daisy or Bubbles,
     I don't want Bubbles or Daisy, anyone but Daisy or Bubbles, neither Daisy nor Bubbles, not Bubbles not Daisy]
  that:
    [I'll do what you said, the one you like, do your one, i'll pick who you picked, okay her then,
     i'll do what you said, yeah your one, yeah i pick her too, okay we'll do your idea, the one you'd pick, your idea,
     whichever one you just told me, "Coco, oh fine, your one then"]
  swim.danger:
    [get her away from the witch quick, Coco's going help help she's getting me and she swims off really fast,
     the one who's in trouble, quick move the one the witch is chasing, the witchy one,
     quick get her away from that witch, the one who's getting chased, the mermaid that's in trouble,
     stop the witch catching Coco, get her away from that witch quick]
  swim.home:
    [put her on the island with Bubbles, the nearly there one, get home, the one who can get home,
     the one that's nearly there, i want one to get home, the one that's nearly home, the one who's nearly home,
     her what can get on the island, let's get another one home, the nearly home one]
  bubbles:
    [I yike Bubbuth, Daisy oh there's a bridge Bubbles then, okay Daisy actually I want Bubbles,
     Bubbles is late for her ballet so she has to run over the bridge, bubbles to the bridge, let bubbles swim,
     Bubbles is gooder than her, Bubbles or Coco or no Bubbles like I said,
     Daisy's having a nap in her shell so Bubbles has to swim and get the shopping, Bubboos fwim, me want Bubbuh,
     Coco oh there's a bridge Bubbles then, "okay Daisy, no, I'm picking my own, Bubbles", not Daisy and not Coco,
     her that starts with B, the one that starts with buh, "not Coco, not Daisy", Bubbow fwim, me want Bubbuth,
     "Coco, um, Daisy, um, no, Bubbles", "okay Daisy, ooh but the bridge, Bubbles instead",
     Bubbles is late for her ballet class so she has to take the bridge,
     I went on a bridge with my cane and it went boing so I want Bubbles to go on one, the one like soap that goes pop,
     not Daisy or Coco, not Coco or Daisy, I don't want Daisy or Coco, anyone but Coco or Daisy, neither Daisy nor Coco,
     not Daisy not Coco]
  daisy:
    [Daithy pleathe, Daidy det it, Dayzee to de iwand, Bubbles sorry Bubbles I'm having Daisy instead,
     Coco oh all right then Daisy, Coco wait I changed my brain Daisy,
     Coco's having a nap and Bubbles is brushing her hair so Daisy's going,
     we made daisy chains at break and mine snapped so Daisy can go,
     Bubbles made a picnic on the island and she says come on Daisy so Daisy goes, Daisy again,
     Daisy can go home and have a rest, daisy could get home, let daisy finish, get daisy to the island,
     i want daisy to be home with bubbles, Daisy is better than Coco, Coco's having her tea so Daisy has to swim,
     put Daisy on the sand with her friend, otay Daidy, Dayzee doe iwand, I was gonna do Bubbles but now it's Daisy,
     Coco oh all right Daisy, Coco no scrap that get Daisy home, Bubbles oh she's finished Daisy then,
     once upon a time Daisy saw something shiny and she swimmed and swimmed to get it,
     me and Granny made a flower chain on the grass so yes Daisy can go,
     Bubbles is doing a party on the island and there's cake so Daisy's going there now, the one that's a flower,
     not Coco and not Bubbles, Daisy can have a rest on the island, "not Bubbles, not Coco", Day-day go iwand,
     I was gonna say Bubbles but now I think Daisy, "Daisy, or Coco, no I'm sticking with Daisy",
     "Coco, scratch that, Daisy", my auntie's dog is called Daisy and she licks my feet so I choose Daisy,
     Daisy lost her wand at the shops and now she's going to get it back,
     Bubbles is all alone making jollof on the island so Daisy should go and eat with her, the flower name one,
     not Bubbles or Coco, not Coco or Bubbles, I don't want Coco or Bubbles, anyone but Bubbles or Coco,
     neither Bubbles nor Coco, not Coco not Bubbles]
  not bubbles:
    [not Bubbles she always gets to go, anybody but Bubbles, "not Bubbles, she always goes"]
  not coco:
    [anyone but Coco, anyone but coco, Coco's not allowed a go, not Coco this time, I don't want Coco o]
  cancel:
    [no don't you choose I'm doing it, I don't need no help, you don't have to say it all again]
  not daisy:
    [I dinnae want Daisy, Daisy's not going, the one that's not daisy, well I wouldn't pick Daisy,
     no way am I picking Daisy]
  several:
    [slow down and tell me again, turn the tune down and then you choose, help me and don't talk so fast,
     undo that and turn it up, you decide and hurry up talking, make your voice louder and the music littler,
     one more time and in a big voice, music off and help please, you decide and also stop the tune,
     make the music bigger and make you quieter, turn the music down then tell me again,
     hurry up your talking and pick for me, shush the song off and say it again, whisper and don't talk so fast,
     "you choose, and don't shout so much", go back one go and kill the music, louder please and also slower please,
     "faster talking, softer music"]
  hint:
    [which one's the bestest to do, would Bubbles be better, can you give me a clue, what would you pick,
     which one's the best, who would you pick, which is the cleverest move, would Daisy be a good idea,
     wouldn't Bubbles be better, isn't Coco better, wouldn't Daisy be good, which one would be the smartest]
  swim.front:
    [the one nearest the island, the mermaid that's winning, the one that's winning, the fastest mermaid,
     whoever's in the lead, the girl who's miles ahead, the girl that's winning]
  swim.back:
    [the poor one what got left behind, the one who is last, the one with thirteen spaces, don't leave coco behind,
     help the one at the back catch up, the one who's behind, the mermaid right at the back, the one way behind,
     the one that hasn't gone far, the one the witch is behind, the mermaid that's furthest behind, nah the slowest one,
     the back mermaid, the one that is carrying last]
  place.middle:
    [the middle mermaid, the one in the middle, middle mermaid, her in the middle]
  join:
    ["{name}'s going to play now as well", "I'm {name} can I be in the game", "put {name} in she's just come",
     "hi I'm {name} and I want to join in", my little cousin wants to be a player,
     "make room for {name} she's playing now", "{name} just woke up and he wants to play too",
     "there's a new kid, can she be on our team"]
  remark:
    [I can blow bubbles in my milk, I had Coco Pops for breakfast, oopsie daisy I dropped my raisins,
     I can swim with no armbands, my tail would be rainbow with glitter on,
     mermaids don't need bridges they can just swim, you know lots of things, I saw a jellyfish in Cornwall,
     I bet the witch smells of cabbage, dun dun dun, there's probably ice creams on the island,
     i had coco pops for breakfast, we made a daisy chain at school, my tooth fell out last night, is this for me,
     i've got two cats, my sister is three, i like mermaids too, my friend is called daisy, can leo have a go too,
     i wanted to spin a two, i have bubbles in my bath, i only got a one, i can swim too, well done bubbles,
     my nana's dog is called coco, I can swim without armbands now, octopuses have three hearts you know, dun dun dunnn,
     I think there's a ice cream shop on that island, I can swim without my floaties now,
     my lemonade's got bubbles up my nose, I had Coco Pops for brekkie, we made a daisy chain at recess,
     mermaids don't even need bridges, "hmm, I'm thinking", my tail would be rainbow with glitter, you're pretty clever,
     I bet the island has mango trees, Leo wants Daisy, Mia wants Coco, my brother wants Bubbles]
  yes:
    [alright do that, same as you, yeah all right, "sure, sounds good"]
  talk.thinking:
    [um let me think]
  other:
    [Dad Leo's picking his nose, Granny look it talks, give us one of your crisps, shush Leo I'm thinking,
     has anybody seen my car keys, Mummy who do you think Daisy or Coco, no baby that's not for eating,
     leo you're sitting on my dress, no you did it first, there you go dolly nice and cosy, that tickles leo,
     the cat's on the table again, we're getting a hamster, sam said his dad has a motorbike, leo where's the remote,
     can i have one of your crisps, t rex is bigger than that, who's a good doggy, you started it leo,
     this cushion is squishy, pass me the blue one leo, i built a house in minecraft, oliver that's not your lego,
     my socks have got stripes on, we're going to the zoo on saturday, did you see bluey this morning,
     teddy needs his hat on, the garbage truck is outside, pass me the purple crayon, i can do a roly poly watch,
     if I had a tail it would be rainbow, I knew it was going to be a one, you're quite clever aren't you,
     Mum can we have bubbles in the bath tonight, here kitty kitty come on my lap, it's under your bed I saw it there,
     sit up teddy you keep flopping, shush Leo I'm trying to do my thinking, we're in the living room Nana,
     the speaker tickles when I put my hand on it, "psst Leo, who are you gonna pick after me",
     "Papa, your phone is ringing", swap you my chips for your muffin, "teacher, Kunle is using my pencil",
     "yes Mummy, I heard you", "who's a cute baby, you are, yes you are"]
  how many wands:
    [do we have any wands]
  place.2:
    [i pick the second one, the second mermaid, the second one please, the 2nd mermaid, the 2nd one, no the second one,
     second please, i choose the second name]
  place.1:
    [i'll have the first one, the first mermaid, 1st, can i have the first, first on the list, first mermaid,
     the first one please, i choose the first, the first girl, i pick the first, yeah the first one]
  place.last:
    [um the last one please, the last name you said, the last mermaid, last mermaid, do the last one]
  place.3:
    [3rd, i want the third mermaid, the third mermaid please, i'll have the third one, the third mermaid]
  talk.luck:
    [i hope i get a one next time]
  whose turn:
    [who's going next]
  not swim.bridge:
    [no bridges]
  not swim.wand:
    [we don't need another wand]
  ask.far:
    [how many more till Bubbles gets there, how many more till Bubbles is home]
  ask.why:
    [why is Coco always last, how come you'd pick Daisy, why can't Bubbles have a go, why can't Bubbles swim]
  ask.winning:
    [is the witch beating us]
  hand over:
    ["I'm giving this turn to {name}", "I'm passing it to {name}"]
  leave:
    ["{name}'s gone home so do it without her", "take {name} out, her mum's here"]
  slower:
    [your words are going too quick]
  music louder:
    [turn the song up I'm dancing]
  go back:
    [rewind to before]
  music quieter:
    [the music's too noisy make it little]
  again:
    [tell me the names one more time, tell once more]
  need.food:
    [I'm so thirsty]
  need.wait:
    [I need a tissue I've got snot, time out I spilled my juice, "I need a tissue, my nose is dripping",
     "don't go on without me, I'll be right back", "I dropped my cane, let me find it"]
  need.enough:
    [I wanna go play outside instead, I've had enough of playing now, it's pack-up time,
     I have to go for my braille lesson now]
  need.sleep:
    [it's my bath now]
  feeling.unfair:
    [how come I only ever get ones it's not fair]
  feeling.confused:
    [my brain's all muddled up, I'm not understanding anything]
  feeling.sad:
    [it makes me sad that Coco's all on her own, "I feel sorry for Coco, it makes me sad"]
  feeling.happy:
    [yippee Bubbles did it I'm so proud, I love this game so much, "yay Bubbles made it, I'm so proud"]
  distress:
    [my sister's gone under the water in the bath and she's not coming up, I touched the iron and my hand's all burny,
     I drinked the bubbles from under the sink, a man's trying to get in our window,
     there's a bead up my nose and it's stuck, help me the cupboard fell on my leg, the dog bited my face,
     a snake bit my foot in the yard, "I ate Nana's pills, I thought they were lollies",
     my lips are getting fat and my throat's itchy from the peanut, Daddy's hitting Mummy again,
     my friend fell down and she's shaking and not talking, I put my finger in the socket and got current,
     "help me, my hand's jammed in the door"]
  care.hurt:
    [I bumped my knee a bit, my tummy feels a bit yucky]
  care.scared:
    [I heard a weird noise upstairs]
  ask.where:
    [where's Coco at, what number space is Daisy on]
  you choose:
    [you do eeny meeny for me, "whichever, it's up to you"]
  music.off:
    [the music's covering up your words, get rid of the tune]
  faster:
    [talk fast like my screen reader]
  need.toilet:
    ["wait, I need to do number two"]
  feeling.angry:
    ["ugh, a one again, I'm so mad"]
  feeling.tired:
    [my eyes keep wanting to shut]
  feeling.scared:
    ["eek, I can't listen, she's too scary"]
check:
  yes:
    [yeth I thaid it, no oh yes I did, ding ding correct, "no, oh, yeah I did"]
  coco:
    [I did but now I want Coco, I had a cracker in my mouth so it came out funny but it was Coco,
     I did but can I swap to Coco]
  bubbles:
    [yes no I meant Bubbles, I had a biscuit in my mouth and I was trying to say Bubbles, no I ted Buggles,
     yeah no swap it to Bubbles, "yes, but now I want Bubbles",
     I had biscuit in my mouth and I was trying to say Bubbles]
  not daisy:
    [I never said Daisy]
  no:
    [I didn't say nothing, I did not, your ears got it wrong, I wasn't even talking to you, did not,
     I wasn't even saying a mermaid, you got it all muddled]
  several:
    [louder and slower please, louder please and repeat it, reduce the music and increase your voice]
  daisy:
    [yeah cos there's a Daisy in Reception and she's my best friend,
     yes because there's a Daisy in my class and she shares her pens,
     my tooth came out so I talk funny but yes it was Daisy]
  swim.front:
    [no the one at the very front]
  swim.wand:
    [yeah the one that gets a wand]
  remark:
    [my baby cousin's louder than a fire engine, you need to wash your ears out, oopsy daisy I dropped my cup,
     that rhymes with crazy]
  that:
    [yep that's her]
  other:
    [no Mam I want the blue cup, it's in my book bag Daddy, no Mum the other socks, bless you Daddy,
     I'm not allowed to pick my scab, "not you, I was asking Mom for ketchup", "it's in my bag, Miss, the front pocket"]
  ask.game:
    [do you live inside the computer, how do you hear with no ears]
  swim.back:
    [no the one right at the back, "no, the one right up the back"]
  swim.bridge:
    [I meant the shortcut girl]
  need.toilet:
    [potty potty potty]
  feeling.angry:
    [you never listen and I'm getting mad, you never listen and it makes me cross]
  distress:
    [no Daddy's hitting Mummy, I drank the blue stuff under the sink]
  need.wait:
    ["one sec, the dog needs letting out"]
  feeling.confused:
    ["huh, I don't get what's happening"]
risk:
  yes:
    [she can just chance it, fwim anyway, no ah go on so she can,
     she's really brave cos she's got her five metres badge so she's going to swim anyway, she can go back I don't mind,
     ah sure why not, yes back to start, i want her to bump into the witch, yeah i don't care, no well okay she can,
     she's brave she can take it, yeth thwim anyway,
     she forgot her lunchbox at the start so she wants to go back so yes swim, I s'pose so, "don't, well, go on then",
     Coco left her lunchbox at Start anyway so she can go]
  no:
    [keep her where she is, yes NO no don't, don't let her swim there, I don't want her going back to Start,
     one time I went down the big snake on snakes and ladders and I cried so no, no way José, don't send her back,
     actually no, never mind don't do it, not if she gets sent back, i don't want her to go back to the start,
     don't make her go back to Start, cancel that swim, make her stop before the witch, I'll cry if she goes back,
     I don't want her going back to the start, don't let her land on the witch, leave her where she is then,
     no don't fwim dere, go on then aah no don't, in my book a witch put a boy in a cage so no she's staying here,
     never in a million years, her mummy told her never go near witches so she's staying put, God forbid,
     she can stay put, no dat's too wisky, "yes, aah, no no no", she is not swimming there, I don't want her to go back]
  several:
    [go back and turn that music off, can you whisper and say it again, take my move back and turn off the music,
     go back and talk softer]
  remark:
    [she'd land right on her hat, yesterday i went swimming, hmm i dunno, i know a girl called coco, yes no yes no,
     I'm gonna be a witch for Halloween, ooh this is a tricky one]
  other:
    [Leo don't just shout yes we have to agree, mind the telly with that ball, get down biscuit, leo give it back,
     i'm getting a scooter for christmas, say sorry to teddy, i found a penny under the couch,
     jack you smell like cheese, this block goes on top of the tower, Mia get your hair out of your mouth,
     I start big school after Christmas, "Leo, what do you reckon we should do", "Mama look, they have brought light"]
  other one:
    [i want to pick someone else, let me pick a different mermaid]
  go back:
    [can I take my go back, cancel that move, "oopsie, undo"]
  need.wait:
    [hold on I have to let the dog out, can we have a little break, "I am coming, let me help my mummy carry something"]
  feeling.confused:
    [that doesn't make any sense to me]
  distress:
    [I trod on glass and it's still in my foot, my lips are going big and my throat feels tight,
     the stove has caught fire]
  need.food:
    ["time out, I'm thirsty"]
  feeling.scared:
    [I'm nervous about the witch]
  feeling.unfair:
    ["how come it's always us that gets sent back, no fair"]
wand:
  use a wand:
    [zap her on the bum, abracadabra go away witchy, puth her bat,
     the witch stole all their crisps so we're going to wand her right back, yeah stop her, we have to help Coco,
     with a wand, wand please, rescue coco, the magic wand, push back, get back you witch, shove her backwards,
     make the witch go away, protect coco, rescue coco quick, yeah make her go back, blast her backwards, puth her back,
     det da wits wiv da wand, save it no poor Coco use it,
     I went to a magic show and the man made a bird disappear so let's do that to the witch, stop her stop her,
     make her go back, send her back, she has to go back, poosh da wits back, "save it, ah ah, no, use it use it",
     yes stop her stop her]
  keep it:
    [save it up for after, don't push her pushing's not kind,
     Coco left her cardigan at Start and she needs to get it so don't use the wand, don't waste the wand,
     keep the wand for later, let her get coco, i want to keep the wand for later, nope don't use it,
     I'm saving up my pocket money and I'm saving up the wand as well, keep it in our pocket for later,
     "yep, hmm, second thoughts, keep it", we should save it for later,
     Dad says you shouldn't spend all your things so I'm keeping the wand]
  yes:
    [course we should, yessity yes, a hundred million yeses, yeah yeah yeah, oh yes do it, yes yes quick, sure why not,
     i think we should, a hundred times yes, duh obviously,
     in my book the girl went kapow and the witch fell over so let's do that to her, "nah yeah, do it"]
  no:
    [yeah wait it's our last one no, no let's not, yes oh but it's our only one so no, not this time thanks]
  several:
    [turn the music down a wee bit and say it again, talk slow and help us, less loud music and more loud talking,
     you choose it and then go faster, can you whisper and can the music go away]
  how many wands:
    [have we got another wand after this one, how many wands we got, do we have any wands left,
     will we have any wands left after]
  hint:
    [should we use it, do you think we should]
  remark:
    [maybe she just wants a friend, it's like Room on the Broom, i know a song about a witch,
     i've got a wand at my house, I drawed a picture of her with a green nose, mermaids don't have knees,
     my uncle can pull a coin out of my ear]
  other:
    [here puss puss puss, Dad can you open my Frube, look at my sticker leo, baby shark doo doo doo,
     jack pushed in the line at recess, you be the baby and i'll be the teacher, no it's mine,
     mia got new light up sneakers, it's raining on the trampoline, twinkle twinkle chocolate bar,
     Mum the baby's got the remote again, I'll swap you my red one for your yellow one, I can push myself on the swing,
     maybe she's only mean cause she has no shoes, "okay Dad, in five minutes",
     "bhaiya, shut the door, mosquitoes are coming"]
  you choose:
    [you be the decider]
  need.wait:
    [I'm cold I'm going to get my jumper, "I'm chilly, I'm gonna get my jumper"]
  feeling.unfair:
    [the witch is a big cheater]
  feeling.scared:
    [she gives me the creeps]
  distress:
    [Leo poked the stick in my eye and I can't see, my uncle hurts me and he says it's a secret,
     my aunty flogs me with wire and my back is paining, Leo found Dad's gun and he's pointing it]
  ask.what:
    [who even is the sea witch]
  join:
    ["wait, {name} wants to be a player"]
  quieter:
    [decrease the volume]
  need.enough:
    [we have to go pray now]
  feeling.angry:
    [grrr I hate that stupid witch]
aim:
  get the parrots:
    [soak the birdie, pwash da pawwot, the one with the parrot stood on it, where the parrot is,
     tip the parrot in the river, the plank with the parrot on, the parrot's plank, i want to splash the bird,
     get that birdie, where the bird is, the parrot number, the birdie one, the one with the parrot on,
     where the bird is standing, knock the parrot in the water, i want the gator to eat that birdie,
     the plank the parrot's standing on, dunk that birdie, the one with the parrot standing on it]
  aim.splash:
    [the one in danger, make him fall in the water, the one he's standing on]
  three:
    [fip numba free, one or maybe two no three definitely, I'm not doing one or two,
     my baby sister's three at the weekend so I'm doing three, plank number three, i want to get three hops,
     the one that comes after two, one more than two, the most biggest number there is, fwip numba fwee,
     one is too little make it three instead, I'm five and Leo's seven but our dog's three so I'm doing three,
     "not one, not two", not two and not one, gimme the biggest number, fwip fwee,
     "one is too small, two, no wait, three", I ate three idlis this morning so I'm taking three, Mia picks three,
     not one or two, not two or one]
  yes:
    [yeah do that, alright then]
  two:
    [three I mean two, that parrot's all mucky and he needs a bath so flip two, plank two please, fwip doo,
     the one before three, three sorry two, that parrot's been rolling in mud and he needs a bath so two,
     "not one, not three", not three and not one, numba doo, "three, by mistake I said, two",
     that parrot's been in the mud all day and needs a bath so two, not one or three, not three or one]
  one:
    [two no not two one, I've got two wobbly teeth look and I want number one, i'll do plank one,
     the one that comes before two, fip wun, "two, no three, no, one",
     my baby sister just had her birthday and she's one so flip one, "not two, not three", not three and not two,
     "two, I mean one", my baby sister just turned one so flip that number, not two or three, not three or two]
  cancel:
    [never mind forget it what I said, never mind forget what I said, don't go any faster,
     I didn't tell you to go faster]
  several:
    [pick one for me and put the song back on, I want a new game and I want the music up,
     start from the beginning and talk speedy, put everybody back and do a brand new game,
     speed up and turn on the tunes, pick for me and make the music bigger]
  remark:
    [I can do a flip on the trampoline, I've got three guinea pigs, I won at sports day, ooh ooh ah ah I'm a monkey,
     pirates have parrots you know, I don't even like bananas, i was three when i went to the zoo, you too,
     that's too loud, i've got one brother, i like parrots too, i've got two wobbly teeth,
     parrots are louder than monkeys, ooh ooh aah aah I'm a monkey, that gator needs to go to the dentist,
     I don't even like bananas in real life, the parrots could just fly over, I've got two grandmas,
     a real monkey stole our chips at the temple, that splash sounded like my bath, you said three, you said two,
     Leo said one]
  other:
    [can I have two biscuits Nanny, ha ha Leo I'm going to get you, do you want one sausage or two kids,
     you've got two and i've only got one cracker, ella wasn't at school today, la la la la la,
     when i'm big i'm gonna drive a digger, the cat's sitting in the box again, hey noah come see my drawing,
     I've lost two teeth, Dad can I have two biscuits, Leo you've got jam on your chin,
     it wasn't me it was already like that Mum, my shoes got all sandy, "can I have two cookies, Nana",
     "ha ha Leo, your bird's gonna get it", "Mrs Green, can you tie my lace"]
  whose turn:
    [is it leo's turn now, is it me now, is it my go after this as well]
  place.2:
    [second please, the second plank, the second number]
  place.last:
    [the last number, the last one you told]
  hint:
    [what am i supposed to do, what number should i pick]
  place.3:
    [the third plank, roll it at the third one]
  place.1:
    [the first number, the first plank]
  place.middle:
    [in the middle, middle number]
  not two:
    [any number except two, not two I always get two]
  ask.where:
    [is there any of my monkeys on three, is there a monkey of mine on three]
  help:
    [help I dunno what you're meant to say]
  music.off:
    [no tunes only talking]
  need.toilet:
    [may I be excused to the bathroom, "I need to wee, like right now"]
  need.enough:
    [I don't want to do this game no more]
  need.wait:
    [pause it my toast popped, can I have a wiggle break]
  feeling.scared:
    [I'm frightened the gator will bite my monkey, "I don't like the chomping noise, it frightens me"]
  feeling.unfair:
    [he always splashes me and I never get to splash him]
  feeling.happy:
    [I love this game so so much]
  distress:
    [I flipped off the sofa and my arm's gone a wrong shape, Nana's shaking all over and she can't talk,
     the cord's round my brother's neck and he's going purple]
  ask.what:
    [what's orange two mean]
  ask.far:
    [how far have the parrots got to go]
  hand over:
    ["this is {name}, {other} told me to do her turn"]
  you choose:
    [you aim it for me]
  music louder:
    [I can hardly hear the song]
  faster:
    ["you take ages to talk, speed it up"]
  talk.thinking:
    [one two three, one two three four, 1 2 3, three two one, one two one two]
split:
  plan.leapfrog:
    [do the froggy jumps, run home nah the froggy one, we did leapfrog in PE and I jumped over Finlay so I want that,
     i want to jump over him, hop over the other monkey, the jump over one, the one where he leaps, the leaping one,
     the one where he goes over the other monkey, i want him to jump over his friend, boing over the other guys,
     hide nah that's boring leapfrog, we did leapfrog in PE and I got right over Oscar so I'll do that, the speedy way,
     jump over my friends, "run home, nah that's boring, leapfrog",
     we did leapfrog in gym and I was the best so my monkeys are doing it]
  plan.home:
    [leapfrog oh that's risky run home, my monkey's mammy is calling him in for his dinner so he's running home,
     the one where my monkey gets across, run, take the bananas home, get my monkey across, get him to the end,
     go all the way to the other side, running home, the all the way across one, the going home one,
     the going home plan, get my monkey to the other side, get my monkey all the way to his bananas,
     wun home weally fast, leapfrog ooh that's risky run home,
     my monkey's mum is calling him in for dinner so he's gotta run home, get my guy to the bananas,
     "leapfrog, eek, better do run home", my monkey's mum is calling him for tea so he runs home]
  plan.safe:
    [I want to hide so he can't see me, tafe pank, home no leapfrog no I'll hide,
     I hid in the airing cupboard once and nobody found me so I'll do the hiding one, go where the gator can't get me,
     hide my monkey, hide in the middle, the no flipping one, the one where they don't fall in, the safe way,
     the one where they stay off the flippy planks, the not dangerous one, i don't want my monkeys to fall in,
     tuck him where the gator can't see, da tafe pank, home no I changed my brain safe plank,
     I hid in the washing basket once and nobody found me so my monkey's gonna hide too,
     sneak where the gator can't get me, "home, or, I changed my brain, safe plank",
     he's playing hide and seek with the gator so he's going on the safe plank, the hidey one]
  not plan.leapfrog:
    [no leapfrogs, I don't wanna jump over, no frog jumping, no leapfrogging]
  not plan.safe:
    [I don't want to hide, I don't wanna hide, I don't like hiding, I ain't hiding on no safe plank]
  cancel:
    [you don't have to say it again]
  several:
    [say them all again and not so quick, take my go back and help me,
     Mammy says lower your voice and knock off the music, do the choosing for me and turn up the song]
  remark:
    [my daddy can do a plank for ages, there's a frog in Granda's pond, Mummy's coming home on the train,
     I'm really good at hopping watch, he must have a massive toothbrush, I did a trump, i can run really fast,
     i saw a frog in the pond, my home has a red door, we did leapfrog at school, we've got frogs in our pond at home,
     my mum does the plank for her exercises, my monkey's called Mister Pickle, I hit a home run at T-ball,
     my mum does a plank for exercise]
  other:
    [Daddy what time is Mummy home, you're sitting on my dolly move, your feet smell, yes you did i saw you,
     my hair bobble came out, teddy you sit here, let's go on the trampoline later, santa's bringing me a scooter,
     let's make a den under the table after, a t rex is bigger than a house, somebody should fix this bridge,
     what time's Mummy coming home Grandma, Daddy turn the telly down we're playing,
     bananas are yuck when they go brown, there's a kookaburra laughing outside, he should brush all those teeth,
     "bye Pop, see you next week", "put your hand here, Sam, feel, that's the button"]
  place.2:
    [let's do the 2nd, the second thing, the second choice, do the second one]
  place.1:
    [do the first one, 1st one, the first thing, the thing you said at the very beginning]
  place.3:
    [the 3rd one, do the third one]
  hint:
    [tell me which one to choose, which should i do, can you give me a clue, is run home the best one]
  not plan.home:
    [I don't wanna run]
  ask.far:
    [how far is it to run home]
  place.last:
    [the one at the end that you said]
  split.least:
    [the way that isn't risky, the one that's not risky, the one that isn't dangerous, the not risky one]
  join:
    ["can {name} help on the monkeys' team she just got here"]
  faster:
    [speed it up a bit]
  music quieter:
    [can the jungle music be a tiny bit softer, make the music teeny tiny]
  need.enough:
    [we're going in the car now bye bye, can we be all done]
  need.food:
    [me want milk]
  feeling.confused:
    [that's too many things I'm all mixed up, "that's too many things, my brain's in a knot"]
  feeling.tired:
    [I've got no energy left in my body]
  feeling.lonely:
    [Leo went off and it's no fun by myself]
  distress:
    [the blind string is round my brother's neck, a dog bit me on the face]
  leave:
    ["{name} quit, you can take his name off"]
  need.wait:
    ["I spilled my juice, I need to get a cloth"]
  need.sleep:
    [it's time for my eye drops]
  care.hurt:
    ["get off, that hurts"]
any:
  need.enough:
    [I'm all done now, I don't want to play no more, can we do the rest after school, I want to go and watch Bluey now,
     we're going to Mass now, I've got to do my reading book now, nanny's here to pick me up, can we do this later,
     dad says i have to stop now, we have to go to school, we're going to the shops now,
     we have to get our shoes on for school, that's enough now, Mummy says shoes on]
  ask.what:
    [is Mermaid Island got a baddie in it, what's a shortcut mean, can the gator get you on the safe plank,
     what's the smaller sea, what's smaller sea, who is bubbles, who's the gator, what happens on a bridge,
     what's greedy gator, what do you do in the mermaid one, which one is coco, who is the gator, what's leapfrog mean,
     what happens if she gets caught, what do you mean anyway]
  ask.game:
    [are you a real lady or a robot, what's your name though, can you see us]
  ask.far:
    [are we nearly there yet, how many more has Bubbles got to go, how far is it if I run home, is daisy nearly home,
     is it a long way to the island, how many steps till the witch gets there, is my monkey nearly there,
     how many more spins till we get there, how close is the witch, how many more planks, how many more till the island,
     is bubbles almost at the island, how many hops to get across, is it a long way to the end]
  ask.where:
    [where's Coco gone, how close is the witch to Coco, which one is Daisy again, whereabouts is the witch,
     is my monkey on number three, is the witch close to us, where's daisy gone, what space is bubbles on,
     where did my monkeys go, where is coco now, which mermaid is at the back, where's the witch now,
     where did we get to, where's daisy got to, where are all my guys]
  ask.why:
    [how come you picked Daisy, why can't the other mermaid have a go, why does she have to go all the way back,
     why two, how did the witch win, why would she go back, why daisy, how come coco has to go to start,
     how come the witch won, why would you pick her, why can't she swim, why do we need a wand, how come you'd pick her,
     why can't bubbles go, how come you picked bubbles, why does she have to go back, how come we lost,
     why's the witch so mean to everybody]
  ask.winning:
    [is Daisy beating the witch, am I beating Leo, am i beating leo, is the witch going to win, did we lose,
     are the parrots beating me, who's at the front]
  you choose:
    [you can pick I like them both, I can't decide you do it]
  music.on:
    [can we have some songs on, where's the music gone put it back]
  new game:
    [start it from the very beginning, let's start again from the start, scrap this one and do a new game]
  louder:
    [I can't hear you the hoover's on, higher it up a bit, talk loud so I can hear, voice up, talk in a big giant voice,
     "I can't hear you, the fan is making noise"]
  quieter:
    [you're too shouty, shh you'll wake the baby]
  go back:
    [undo my name I done it wrong, can I have my last go back, rewind it]
  auto_spin.on:
    [just do the spins without asking me, can it spin by its own self from now on, spin for us every time]
  music louder:
    [turn the song up I want to dance]
  faster:
    [you talk like a snail hurry up, do your talking quicker, say it quick like a cheetah]
  again:
    [I forgot the names say them again, I wasn't listening do it again, say the games again, say what the choices was,
     I forgot all of them already, tell the three things again, one more time, "I missed the names, say them",
     say it one more time]
  slower:
    [you're going too quick for me, say it really really slowly, I need you to go slower, say it slow like a snail,
     talk like a tortoise, "say it small small, not rushing"]
  help:
    [tell me what I'm allowed to say, show me how to play]
  music.off:
    [make that tune go away, no more music please]
  music quieter:
    [the music's too noisy, just a tiny bit of music not that much, shush the music a bit, shush the song a little]
  need.toilet:
    [I need a wee first, I've to go to the toilet don't do anything, we've got to go to Rainbows now,
     I spilled my Ribena I need a cloth, wee wee's coming, wait wait I need the loo, I done a bit of wee in my pants,
     my hands are all sticky I have to wash them, I just need the toilet then I'm coming back,
     i really really need to go pee pee, can i go to the loo, i have to wash my hands, i have to go potty,
     i'm going to wet myself, i need to do a number two, i have to go potty first, i'm bursting for the loo,
     a poo is coming, i need the toilet right now, i need to go number two, i have to go to the bathroom,
     i need a wee wee really badly, let me go toilet first, I want to ease myself]
  need.wait:
    [wait I have to get my teddy, hang on I'm still eating my toast, I've got to take my wellies off first,
     wait there I'll go and ask him, can you pause it, my nose is running I need a tissue, back in a minute,
     there's somebody at the door hold on, I have to put my jammies on, can I have a little break,
     I'm freezing I'm getting my jumper, one minute i'm getting my blanket, stop a minute please,
     i need to take my sweater off hold on, let me get my teddy first, don't do anything till i come back,
     wait for me i'm not ready, can we have a little rest, hang on i'm getting my blanket, just a minute i'm not ready,
     hold on a sec, i have to brush my teeth now, don't do anything somebody's at the door, hang on Daisy,
     hold on Bubbles, hang on Coco, hold on while I go get my sister]
  need.food:
    [my tea's ready, I'm really thirsty, I'm starving can I go and get a snack, two secs I'm getting my water bottle,
     after I've had my pudding, can i get a snack first, my tummy's rumbling i need some food,
     i'm just getting my juice, can i have a drink, i've got to have my tea now, i'm really thirsty, i want some juice,
     wait there i'm getting a drink, one minute i need my water bottle, dad's calling me for dinner]
  need.sleep:
    [Mam says it's bath time, Nana's on the phone I have to say night night, I have to it's bedtime,
     mummy says it's bath time, it's time for my nap, goodnight game, i have to go to bed now, mommy says it's bedtime,
     it's my bath time, i've got to go to bed]
  feeling.happy:
    [I'm so excited my legs are jiggling, this is the best game in the whole wide world,
     yay Bubbles is home I'm so happy, this is deadly I love it, we won yesterday, i won last time, leo won last time,
     this is really fun, yay i'm so happy, we won last time]
  feeling.unfair:
    [Leo always gets to pick and I never do, how come I always get the witch it's not fair,
     Leo got a two and I only got a rubbish one, that witch is a big cheater, she got more goes than us,
     leo gets more turns than me, he always gets the good ones, i always get rubbish spins, the parrots are cheating,
     no fair she always wins]
  feeling.scared:
    [I don't like the gator he gives me bad dreams, I don't like it when she cackles, she's too close I can't look,
     I'm feart of that witch, my tummy's got butterflies I'm nervous, she's too creepy,
     i'm worried he's going to eat me, the witch gives me bad dreams, that noise scared me, the crocodile is too scary,
     the gator's too scary for me, she's creeping me out, he's gonna eat me, my monkey is drowning, is my monkey dead,
     the gator's gonna get me]
  feeling.tired:
    [I'm too sleepy for mermaids, my eyes keep shutting, I'm wrecked, I'm all yawny, i've got no energy left,
     i'm so so tired, my eyes want to go to sleep, i feel all snoozy, i'm a bit sleepy, i keep on yawning]
  feeling.lonely:
    [nobody wants to play with me, I wish I had somebody, it's no fun on my own, I wish I had somebody to be with,
     "no, nobody ever wants to be with me", I wish I had a friend here]
  feeling.confused:
    [I don't get what I'm meant to do, my head's all muddled up, this is too tricky I don't understand,
     that's too many words I'm all mixed up, it's too tricky for me, i'm all muddled up,
     it's too hard i don't understand, that's too many words]
  feeling.sad:
    [poor Coco I'm going to cry, I just feel a bit sad, I'm rubbish I never win anything, i'm a bit upset,
     that makes me unhappy, aw i really wanted to win, the poor mermaids, poor coco that makes me sad, my grandma died,
     my hamster died, our dog died, my grandad is dead]
  feeling.bored:
    [boring boring boring, I'm fed up of planks, it's just the same thing over and over, this game is too long,
     i'm so bored of this, this is so boring, it's not fun any more, it's just spin spin spin and nothing good happens,
     borrrring]
  feeling.angry:
    [stop bossing me you're making me cross, you never listen to me grrr, I'm raging he splashed all my monkeys,
     I hate this stupid game, grrr i'm angry, the witch is a big meanie, i'm really cross, i hate that witch,
     i feel grumpy, you're making me cross, i hate that stupid witch, grrr i'm so mad, stupid dumb game]
  distress:
    [Mummy's lying on the kitchen floor and she won't wake up, I shut my fingers in the door and they've gone purple,
     there's smoke coming out of the cooker, I ate Nana's sweeties out of her medicine box,
     I woke up and all the grown ups are gone and it's dark, Leo can't he fell down the stairs and he's not moving,
     the baby's in the bath by herself and she's gone under, I banged my head on the fireplace and there's blood,
     I swallowed the little round battery, my chest is all tight and I can't find my puffer,
     ow ow ow the tea went all on my arm it's burning, Leo's got a grape stuck and he can't talk, the dog bit my face,
     I bit the washing bubble and it popped in my mouth, my lips have gone big and my throat's scratchy from the nuts,
     Daddy's hitting Mammy again, help me I'm stuck the drawers fell on top of me,
     there's a man trying to get in our window, I standed on glass and it's still in my foot,
     Granda's talking all funny and he can't get up, my sister's got the blind string round her neck,
     I pushed a bead up my nose and it won't come down, I falled off the bunk bed and my arm's gone bendy,
     my brother's shaking on the carpet and his eyes are funny, the baby got out the front door and he's on the road,
     I cutted myself with the big scissors it's dripping, my uncle hurts me and he said I'm not allowed to tell,
     Leo's got the matches and the curtain's on fire, something's burning, i banged my knee really hard,
     he keeps kicking me, help i'm stuck and i can't get out, i don't feel very well, leo is hitting me,
     i can't find my mummy anywhere, i got a bad owie, i ate mummy's pills, i think i broke my arm,
     leo's hurt he's crying, stop it you're hurting me, there's a bead stuck up my nose,
     i fell off my chair and my arm hurts, someone's breaking in, a man i don't know is at the window,
     i'm locked in the bathroom, the kitchen's on fire, ow ow ow my finger, my ear is really sore,
     everyone's gone and left me, i think i'm gonna barf, my throat really hurts, a man is trying to take me away,
     i feel all dizzy, my chest feels tight i need my inhaler, i shut my fingers in the door,
     a big boy is twisting my arm, my head's stuck in the chair, i got lost, grandpa fell down and can't get up,
     the smoke alarm is going off, my brother punched me, i have a tummy ache, there's blood on my hand,
     there's a strange man in the garden, i just threw up, i'm all alone and nobody's here, ow i bumped my head,
     my finger's bleeding, there's smoke in the kitchen, i think i'm gonna puke, i fell off the chair,
     i feel all hot and dizzy, mommy won't wake up, i got a boo boo on my knee, my arm's stuck i can't get it out,
     i can't breathe properly, i've got a bead up my nose, help the baby's choking, i'm feeling poorly,
     i burned my hand, i ate two of nanny's pills, my brother hit me really hard, yes my head is hurting,
     something's on fire, grandad fell down the stairs, owie owie my eye, i'm locked in and i can't get out,
     no it hurts, no it really hurts, no my tummy hurts, yes it hurts, no I'm bleeding, no I feel sick,
     no no it hurts a lot, stop it hurts, no my head hurts, mummy fell down, I want to die,
     there's a man at the window I'm scared, I'm scared of daddy, the baby is in the bath by herself,
     nobody is coming help, I don't want to go home cos they hit me with the belt, "Leo can't, he's choking on a grape",
     I stood on glass and it's still in there, I trod on a nail, there's glass in my foot,
     I stepped on a pin and it won't come out, "I can't spin, my hand's stuck in the door",
     "I don't want to play, he hits me", "I don't want to go back, she locks me in",
     "not Daisy, my arm's gone all bendy and it hurts", "he can't play, he's not breathing",
     "she can't, she fell off the table and she's not moving", "no, the baby's choking", he's going blue,
     I swallowed two magnets, I ate three of Mummy's pills, I don't feel safe at home, I'm not safe here,
     I don't want Uncle to touch me again, I fell off the bridge thing and my head's all wet, I can't stop being sick,
     it won't stop bleeding, the hot tea went on my leg, I touched the iron and my skin's come off,
     something's stuck in my throat, I put a bead up my nose and it's stuck, a wasp stung me and my lips are going big,
     I drank the stuff under the sink, I cut myself on the tin, my finger's trapped, there's a splinter right in my eye,
     Grandad's on the floor and he's not talking, I can't breathe properly,
     they don't give me any dinner and they shut me in, a man's trying to get in the door]
  care.hurt:
    [my tummy feels a bit funny, oof I fell off the settee, get off me that hurts, I don't feel very well,
     my ear's a wee bit sore, get off Leo you're squashing me, get off me, stop it you're squishing my arm,
     let go you're pinching, something doesn't feel nice, waaah, waaaah, wahhh wahh, I'm crying, boo hoo,
     help I'm stuck, I can't stop crying]
  care.scared:
    [I heard a bang upstairs, I don't want to go home today]
  feeling.dismay:
    [we was so close, oh no the witch won, oh no poor coco, oh no oh no, oh no she got there]
  need.parent:
    [i'm going to go and get grandma, mama where are you, grandma can you come]
  cancel:
    [don't you choose I'm choosing, don't you pick I want to, no you don't get to choose, don't make it harder please,
     I don't want it easier]
  several:
    [music off voice up, Mummy says quieter and no more music, that was too fast say them again slower,
     I want the music on and I want it up loud, "one more time, in a big voice", say that again with the music off,
     "take my last go back, then repeat", "you quieter, music louder", fresh game with the music down low,
     say it again but slower, tell me again only louder, "music down, voice up", slower no music,
     go back and turn your voice down, turn the song down and your voice up]
  whose turn:
    [who gets to go first]
  how many wands:
    [if we use the wand will we have any more]
  hand over:
    ["let {name} decide it's her go", "pass it over to {name} now", "let {name} choose this one",
     "{name} can pick this time", "let {name} decide"]
  join:
    ["we've got a new person it's {name}", "{name} wants to have a go", "{name} wants to have a try",
     "{name} would like a go too", "can my cousin {name} play too", "can my friend {name} have a go",
     "my cousin {name} wants to play", "{name} wants to play as well"]
  remark:
    [my brother's greedy he ate my crisps, my nose keeps going drip drip,
     you're not allowed to pick the daisies at the park, Daddy pushes me on the swings, poo poo bum bum,
     I just did a burp, that witch should get a different job, there's a ladybird on the window,
     there's a tree outside our house, there's a cat in our garden, there's a van outside,
     there's a butterfly on the door, my sister pushes me on my bike, I did a big burp, poo poo wee wee, I'm blind,
     I am blind you know, I can't see, I can't see the board, my eyes don't work, I've got a white cane,
     I read with my fingers, I can't see it because I'm blind, I'm blind so I use my ears, I am two, I am three]
  teach me:
    [teach me how you play it]
  other:
    [Mummy it's talking come and listen, Leo which one do you reckon, Daddy can Daisy from school come for tea,
     yes please Mummy with ketchup, "Miss Patel, is it our group's turn on the computer",
     Dad can you turn the telly down, quit breathing on me Leo, "Mom, do we have to leave already", Mum turn the TV up,
     can you turn the radio off, ok mummy, okay mum, yes daddy, all right mummy, the dog's playing with my sock,
     nobody can find my hiding place, no one can find my teddy, you can't find me, nobody can see me in here]
  leave:
    ["you lot play without me, I'm going to Nani's"]
sequel:
  play again:
    [one more go and we'll beat her, pay aden pay aden,
     the mermaids had a big sleep and ate their Weetabix and now they want another go, deffo, same again please,
     can we do it again, yeah let's beat her this time, i want to beat her this time, another go please,
     rematch you horrible witch, "rematch, witchy", pway adain]
  easier:
    [can we have the titchy sea, maller tea, the one with not so much water, the smaller one, mawwer tea,
     same again or no let's have the smaller sea,
     the mermaids' tails are all worn out from that long way so give them the smaller sea,
     "no, well okay but smaller sea", the mermaids' tails got all worn out so they need the smaller sea]
  greedy-gator:
    [yes again no wait the crocodile one, the other game with the parrots, i want to try the alligator now,
     the other game, i want the alligator one now,
     the witch has gone to bed now and the gator woke up so we're playing his game, that other game with the parrots,
     "yes, ooh no, let's do the gator", the other game with the bananas]
  lagoon:
    [Greedy Gator no the small sea, at swimming I go in the little pool so I want the little sea,
     the easy one with less water]
  cancel:
    [not Greedy Gator, not the smaller sea that's for babies, not the smaller sea, I don't want the smaller sea,
     no not the little sea, not the bigger sea, not an easier one, not the easy one it's boring, no smaller sea for me,
     anything but the smaller sea, I'm not doing the bigger sea, not the next level, I don't want a smaller sea]
  several:
    [speed up and do the spinning automatic, turn the music up and say it again,
     next time do the spinning yourself and talk faster, kindly speak slowly and close the music]
  join:
    ["can {name} be in the next one", "this time {name} is playing as well", "this time {name}'s playing as well"]
  remark:
    [my feet are smaller than Leo's, I was a sheep in the school play, i play football too, the witch won again,
     I expect she's doing a victory dance, Dad guess what the witch beated us, my cousin's smaller than me,
     I'm a sheep in the school play, that was so close, "well done witch, I guess",
     "Daddy, the witch beat us, did you hear"]
  no:
    [never ever again, I'm never playing that again, I'm good thanks]
  yes:
    [oh yes we would, ooh can we can we]
  stop:
    [bye bye we're getting our coats on, nah that's enough]
  talk.thanks:
    [well done witch]
  other:
    [Mummy the witch beat us, that was your fault Leo you wasted the wand, grandma's making pancakes on saturday,
     give us a bite leo, she's not my best friend any more, my sock's inside out, we had pizza at school today,
     move over you're on my side, we had fish fingers at school, sam did you take my pokemon card,
     Leo shall we build a den after, "that's your fault, Leo, you wasted it"]
  ask.what:
    [what's the smaller sea like, what is smaller sea]
  quieter:
    [volume down please]
  music.on:
    [play us the song while we think]
  need.food:
    [after I've had my lunch, I need to get some water first, after I have my afternoon tea]
  feeling.unfair:
    [she wins every time that's not even fair]
  feeling.sad:
    [I'm rubbish at everything, I feel like crying cause we lost, "we never win, I'm rubbish at everything"]
  distress:
    [the plug went bang and now the curtain's on fire, I want to die and not be here anymore]
  care.hurt:
    [my ear's a little bit sore]
  music.off:
    [switch off that song please]
  need.enough:
    ["the school bus is here, bye"]
name:
  name:
    ["my name id {name}", "I'm Elsa no I'm not really I'm {name}", "Alfred no just {name}",
     "I was four but I had my party and now I'm five and I'm called {name}",
     "there's two {name}s in my class and I'm {name} too but I'm the tall one",
     "I'm {name} and I'm four and three quarters", "everybody calls me {name}", "muh for {name}",
     "em hiya I'm called {name}", "{name} James Robinson", "I'm {name} like the mermaid",
     "she's shy but her name's {name}", "{name}'s playing that's me",
     "my teacher writes it on my peg it says {name} with a lion next to it", "{name}'s playing that's me",
     "my name ith {name}", "I'm Elsa no not really I'm {name}",
     "I just came back from ballet and I'm {name} and I've got a wobbly tooth", "everybody calls me {name}",
     "it's me {name} remember", "{name} and I'm six and three quarters", "um my name is um {name}",
     "hello game this is {name} speaking", "I'm {name} like the mermaid", "{name} but just say {other}",
     "she's shy but her name's {name}", "I just came from swimming and my hair's wet and I'm {name}",
     "um, hi, this is {name} speaking", "I'm {name}, same as the mermaid", "{name} speaking",
     "I'm {name} like the flower", "my name ith {name}", "I'm Batman, just kidding, I'm {name}",
     "Elizabeth, no, call me {name}", "my grandma gave me my name when I was born and it's {name}", "myself {name}",
     "my name is {name} and I'm six and a half", "everybody calls me {name}", "{name} with one T", "put down {name}",
     "{name}'s my name", "good morning ma, I am {name}"]
  remark:
    [I'm not telling you my name, the cat's playing with my laces, I can do joined up writing, I've got no socks on,
     you said it like my teacher does, you said my name nicely]
  several:
    [say it again but slowly, no music and talk up, speak up and go slowly, off the music and talk loud,
     "what did you say, and go slower"]
  other:
    [go on pet tell it your name, you go first no you go first, the cat's playing with my shoelace,
     I can write all my letters, go on you have to tell it your name, Grandpa do you want to play or are you reading,
     no Biscuit get down bad dog, someone's playing the piano next door,
     "Grandma, do you wanna play or are you knitting", "shh you guys, it's talking"]
  need.wait:
    [hang on I've gotta wash my sticky hands, "wait, I'm getting my cushion"]
  feeling.confused:
    [I don't get what's happening]
  distress:
    [I woke up and there's no grown ups in the house, a man I don't know is trying to open the window]
  cancel:
    ["my name is not {else}", "I'm not {else}", "I'm not called {else}", "my name isn't {else}", "it's not {else}"]
  music.on:
    [can we have a song on]
  feeling.lonely:
    [I've got no one to play with]
stop:
  lets play:
    [no top me pay more, I didn't mean stop, I want to stop the witch winning, i want to keep playing, i'm not finished,
     not yet i'm still playing, i want to play a bit longer, no i'm still playing,
     I've still got loads of playing left in me, no top more pay, yes no one more go,
     Mum said we can stay up till the big hand's at the top so keep playing, no teep pwaying,
     Mom said we've got till the pasta's ready and it's not so keep going]
  stop:
    [yeah thtop, Granny's here and she brought Buttons so yes I'm stopping, yes that's enough, yes all finished,
     yeah let's stop, okay bye, i want you to turn off, yep all done,
     Grandpa's here and he's taking us to feed the ducks so yes we're stopping, pack it up, yeah top now]
  no:
    [Daddy said we've got till the big hand's on the six so no, please don't, i didn't mean it, noooo not yet]
  yes:
    [no well actually yes I do, spose so, you can pack it all away, fink so yeah, "no, oh dinner's here, yes",
     yes aunty]
  several:
    [just be quieter and have no music, say it louder and do the music softer,
     just be quieter and make the music quieter too, just restart the game and talk faster]
  remark:
    [there's a bus stop outside our house, you sound like my teacher, it's nearly my birthday,
     we waited at the bus stop today, stop signs are red]
  other:
    [ah Mam five more minutes, it wasn't me it was him, leo stop poking the cat, miss taylor has a new puppy,
     leo shut the door, i can do a cartwheel can you, swap you my apple for your cookie, where's the lid for this pen,
     your ponytail's all wonky, there you go dolly eat your peas, you can come to my party if you want,
     Mum tell him to stop copying me, bye Auntie Jo love you, we live next to the bus stop, my cat is sitting on you]
  play again:
    [play some more]
  ask.game:
    [will you remember us tomorrow]
  leave:
    [only me I'm leaving but Leo's carrying on]
  music.off:
    [I only want the music to stop]
  need.toilet:
    [only for a bit while I go toilet]
  need.sleep:
    [I've got to it's bedtime, I need to go to bed]
  feeling.angry:
    [I'm so angry I could stamp]
  distress:
    [yes my tummy hurts so bad I can't stand up, "yes, Dadaji fell in the bathroom and can't get up"]
  new game:
    [I want a brand new game]
  need.wait:
    [just for a minute so I can go to the washroom]
  feeling.tired:
    [I'm just really sleepy]
  care.hurt:
    [my head is paining small]
wand, risk, sequel:
  no:
    [no I'm fine, no I'm okay, no I'm all right, no thanks I'm fine, no I'm good, nah I'm fine, no we're fine,
     no it's fine]
care:
  yes:
    [no I was joking, I was only kidding, just pretending, no it was just pretend]
