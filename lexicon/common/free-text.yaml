# Understanding her own words, in any game. The format is in docs/architecture.md.

# Examples of each meaning. Free text goes to the meaning whose examples it is most like.
meanings:
  need.toilet:
    [I need a wee, I need a poo, I need the toilet, I need to go potty, I have to pee, I need the loo, toilet, potty,
     I need to go to the bathroom, I gotta pee, I need a wee wee, wee is coming, I'm bursting, I have to poop,
     can I go to the toilet, I need to use the restroom, I really need to go pee pee, I've wet my pants,
     I need a number two, I'm going to the loo, I need to wash my hands, my nappy is wet, I need to tinkle, pee pee,
     wee wee, poo poo, I need a pee, gotta go potty, I'm desperate for a wee, toilet break, I need my nappy changed,
     I need to wipe my bottom, I can't hold it, my brother needs the toilet, wait I've got to wee, I'm about to wet myself,
     I've had an accident in my pants, I need to do a poo first, hang on she's gone to the loo, I gotta go number one]
  need.food:
    [I'm hungry, I'm thirsty, I need a drink, can I have a snack, I want some water, I'm getting my juice, dinner's ready,
     it's lunch time, it's tea time, my tummy is rumbling, I need some food, I want my milk, I'm going to get a drink,
     can I get a biscuit first, I have to eat my breakfast, I'm starving, supper is ready, I need to fill my water bottle,
     I spilled my drink, I have to go and have my dinner, I want a sandwich, I need my bottle, can I have some juice,
     snack time, food's here, I want something to eat, my mouth is dry, I'm having my lunch now, dinner time,
     mum says come and eat, daddy says dinner's on the table, I have to finish my toast, I need to get some water,
     lunch is ready I have to go, my pizza's here, can I go and get an apple]
  need.wait:
    [wait, hang on, hold on a second, just a minute, just a sec, one moment, wait for me, wait there, wait wait wait,
     stop a minute, stop for a second, be right back, I'll be back in a minute, back soon, don't go yet, freeze,
     pause the game, pause it please, can we have a break, I need a rest, time out, give me a minute,
     one minute I'm getting something, I'm just getting my teddy, I need to get my blanket, I need a tissue,
     I need to blow my nose, I have to brush my teeth, I need to take my jumper off, I have to put my shoes on,
     I need to put my pyjamas on, I have to tidy up, there's someone at the door, the phone is ringing,
     I have to let the dog out, hold on I dropped something, I need to go and get something, stay there I'm coming back,
     I'm cold I need my coat, I have to take my medicine, don't play without me, I need to find my glasses, hold on,
     one sec, wait a bit, wait please, give me a second, I'm not ready, not yet wait, I'll be one minute, I need a break,
     let's pause, I'm going to get my cushion, I have to change my top, I need to charge it, I've got to answer the door,
     I must feed the cat, I need to move rooms, hang on I'm coming, I need to sneeze, let me fetch my doll first,
     I have to have my hair brushed, granny's on the phone for me, I've got to say goodbye to grandpa,
     I need to get dressed first, wait my brother's not here yet, hold on my sister's gone upstairs, wait till I come back,
     I need to go upstairs quickly, the doorbell rang, I have to go and wash my face, I've got to put my toys away first,
     let me get comfy, can you wait a little bit, can we stop for a little bit, I'm going to get something,
     hold it a moment, I have to help daddy for a minute, pause a second I'm busy, I need to sit down first,
     don't do anything yet]
  need.parent:
    [mummy, daddy, mommy, mum, dad, mama, papa, grandma, granny, I want my mummy, I want my daddy, I need my mom,
     mummy come here, daddy come here, dad can you come, where's mummy, where is my dad, mom's calling me,
     daddy is calling, I'm going to get mummy, I need to ask my mum, I want a cuddle from mummy, mum I need you,
     mummy mummy mummy, I need a grown-up, I want my teacher, mummy wants me, coming mum, I have to go and see my dad, mom,
     mam, nana, grandad, I want mummy, mommy can you come, mum's shouting me, I need to tell daddy something, daddy's home,
     I want a hug, can you get my mum, I want to show mummy, where's daddy gone, mum come and help,
     I need to go and ask daddy, granny's calling me, I want to sit with mummy, mummy come and listen, auntie come here,
     papa I need you, miss can you come, I'll go and find my mom, grandpa, mummy where are you]
  need.sleep:
    [night night, goodnight, it's bedtime, I have to go to bed, it's time for bed, I want to go to sleep, it's bath time,
     mummy says it's bedtime, I need a nap, I have to have my bath, time for my nap, I'm going to bed now, sleep tight,
     nighty night, bed time, I'm going to sleep now, I'm off to bed, dad says it's time for my bath, it's story time now,
     I want my bed, it's nap time, lights out, mum says lights off now, it's past my bedtime, I have to get into bed,
     time to go night night, my bath is ready, sleepy time now, I have to lie down for my nap]
  need.enough:
    [I've had enough, I'm all done, I'm finished, I quit, I don't want to play any more, no more game, I want to stop,
     turn it off, switch off, can we finish it tomorrow, let's do this later, can we stop now, I give up, that's enough,
     dad says I have to stop, mummy says turn it off, I have to go now, I gotta go, we're going out now,
     we're off to the supermarket now, see you later, bye bye, I have to go to school, nanny is here to pick me up,
     I'm going home now, save it for later, end the game, I want to go and play outside, I'm not playing, it's time to go,
     go away, I want to do something else now, I'm done, no more, I don't want to do this, I don't wanna play,
     stop the game now, I want to watch telly instead, we have to leave now, mum says we're going,
     I've got to go to swimming, can we play tomorrow instead, put it away, goodbye game, that's all for today,
     mum said no more playing, daddy says time's up, I'm not allowed any more, keep it for after tea,
     save the game for tomorrow, we'll carry on after school, we have to get in the car now, I'm being picked up,
     let's finish another day, I want to stop playing now, can I be finished, game over please, I'm going now bye,
     mommy needs the computer back, it's time for nursery]
  distress:
    [it hurts, I feel sick, I'm lost, I hurt myself, my tummy hurts, I've got a headache, I'm bleeding, I fell over,
     I fell down the stairs, I banged my knee, I bumped my head, I cut my finger, I burnt my hand, I got an owie,
     I have a boo boo, I can't breathe, I'm choking, I threw up, I'm going to be sick, I don't feel well, I feel poorly,
     I feel dizzy, I'm all hot and shivery, my ear is sore, my throat is sore, my eyes are stinging, a bee stung me,
     the dog bit me, my hand is trapped, I'm stuck and I can't get out, I'm locked in, I can't move my leg, I can't get up,
     I broke my arm, I stepped on some glass, I swallowed a battery, I swallowed a coin, I ate some pills,
     I drank something from under the sink, there's a bead up my nose, there's a fire, I can smell smoke,
     something is burning, the alarm is going off, there's water all over the floor, he's hitting me, she keeps kicking me,
     he pushed me over, he's pulling my hair, daddy hurts me, you're hurting me, someone touched me and I didn't like it,
     there's a stranger in the house, a man is trying to get in, I'm all by myself and nobody's home,
     I can't find my mummy, I don't know where I am, mummy won't wake up, grandma fell over and can't get up,
     the baby isn't breathing, my brother is hurt, somebody help me please, call an ambulance, I need a doctor,
     I need a plaster, my chest feels tight, I need my inhaler, ouch ouch ouch, my face is all puffy and itchy,
     my nose is bleeding, I trapped my finger in the door, I'm scared to go home, I've been left alone,
     my leg really aches, I've got something in my eye, it's too hot it burns, ow, ow ow that really hurts,
     my head is sore, my tummy aches, I've got a tummy ache, I feel yucky, I feel funny and wobbly,
     I've been sick on the floor, I fell off my chair, I fell off the bed, I slipped and hit my head, I scraped my elbow,
     my tooth is aching, I've got a splinter, a wasp stung my arm, the cat scratched my face, I touched the hot oven,
     I spilled hot tea on me, I swallowed a marble, I ate a berry from the garden, something's stuck in my throat,
     I can't stop coughing, it's hard to breathe, my head is stuck, the door won't open and I'm shut in, my brother bit me,
     she punched me, he's strangling me, my sister is being rough and won't stop, mummy's lying on the floor,
     daddy's not moving, the baby fell off the sofa, my sister is bleeding, the kitchen is smoky,
     there's someone outside my window, a man told me to keep a secret, nobody is here and I'm frightened, everyone's gone,
     I can't find anyone, help me help me, I need help it's an emergency, call the police, I've got a temperature,
     I'm not well, I've got a rash, my brother's got the lighter, she's playing with a knife, the baby's got the scissors,
     the baby's in the bath on her own, my brother ran into the road, he's climbing out of the window,
     I got soap in my eyes, my arm won't bend, there's a big lump on my head, I twisted my ankle,
     my sister ate the washing tablets, I put a button in my ear, I got a shock from the plug, the shelf fell on me,
     I'm wheezy, my lips feel all swollen, I'm going to faint, my belly feels bad, the pan's on fire, I can smell gas,
     grandad's gone all funny and can't talk, mummy's crying and there's a man shouting, a big boy hurt me,
     he won't get off me, I'm home alone, mummy went out and left me, I stood on a nail, my finger's gone purple,
     he's got a bag over his head, my sister fell in the pond]
  feeling.tired:
    [I'm tired, I'm sleepy, I'm exhausted, I'm so tired, I keep yawning, I've got no energy, my eyes are closing,
     I'm worn out, I want to lie down, I'm falling asleep, I'm pooped, I'm too tired for this, my brain is tired, tired,
     sleepy, so sleepy, I feel tired, I'm getting tired now, I'm really sleepy, I can't keep my eyes open, yawn,
     I'm knackered, I feel drowsy, my legs are tired, I feel all sleepy, I feel snoozy, my eyes are heavy,
     I'm too sleepy to think, I did a big yawn, I'm all floppy and tired, I'm out of puff, I'm tired out]
  feeling.bored:
    [I'm bored, this is boring, boring, this is taking forever, it's too long, it's the same thing over and over,
     this isn't fun, I'm fed up, nothing is happening, this game is for babies, it's so slow, I don't like this game,
     not this again, this is no fun, I'm sick of this, it's going on and on, this is dull, bored, so boring,
     I'm getting bored, it's boring now, this takes ages, why is it so long, I'm tired of this game, it never ends,
     I want something more exciting, same old thing, I'm bored of spinning]
  feeling.unfair:
    [that's not fair, no fair, it's so unfair, you cheated, you're a cheater, he's cheating, the computer is cheating,
     he gets more turns than me, I never get a go, she always wins, I always get the bad one, why is it always me,
     I never win, that doesn't count, he took my turn, it always happens to me, he always gets the good numbers,
     you're helping him, she got more than me, it's not supposed to do that, not fair, unfair, cheater, that's cheating,
     it isn't fair, he got two goes, she went twice, it was my go not his, I always lose, you always pick him,
     he's always lucky, I never get a good one, you made me lose, he's had more goes than me,
     how come she gets all the luck, you only like him, that was meant to be mine, it's rigged]
  feeling.scared:
    [I'm scared, I'm frightened, I'm afraid, that's scary, it's too scary, she's creepy, I'm nervous, I'm worried,
     that's spooky, I don't like that noise, it gives me bad dreams, he's going to eat me, is she going to get me,
     make her go away, that made me jump, I'm hiding, I don't like her, I don't like him, I'm terrified, scary,
     I'm a bit scared, I feel frightened, she's scaring me, you're scaring me, that laugh is horrible,
     I don't like the scary bit, I don't want her to get me, it's too spooky, my heart is going fast,
     I'm scared she'll catch us, I don't like it, I don't like his sharp teeth, her voice frightens me,
     I don't like it when she laughs, that gave me a fright, he's too big and scary, I've got butterflies,
     I'm covering my ears it's scary, what if she gets me]
  feeling.sad:
    [I'm sad, I'm upset, I feel like crying, I'm going to cry, I'm no good at this, I'm rubbish at this, I can't do it,
     I wanted to win, I don't want to lose, aww we lost, poor thing, that makes me sad, I'm unhappy, boo hoo,
     I'm not happy, I'm the worst, I miss her, my feelings are hurt, I'm lonely, that's so sad, sad, I feel sad,
     I'm so sad now, I'm crying, I want to cry, I'm bad at this, I'm losing and I don't like it,
     I didn't want that to happen, nobody likes me, I feel bad for her, I'm disappointed, oh I lost, I miss my friend]
  feeling.angry:
    [I'm angry, I'm cross, I'm mad, grrr, you're so annoying, I hate this, I hate you, stupid game, you're mean,
     you're not listening, that's not what I said, shut up, I'm so frustrated, this is stupid, argh, I'm grumpy,
     you're a silly poo poo, I'm furious, you got it wrong, this game is dumb, she's a big meanie, I'm so mad,
     I'm really angry, I'm annoyed, you make me cross, I hate it, I hate this game, you never listen, listen to me,
     you're stupid, that's so annoying, ugh, I'm in a bad mood, I want to smash it]
  feeling.happy:
    [yay, hooray, woohoo, yippee, I'm so happy, I'm excited, this is fun, this is the best game ever, I love this game,
     that's so funny, ha ha ha, I like this, wow, cool, awesome, I did it, we did it, I won, we won, I'm winning,
     I'm good at this, that was brilliant, I love you, you're funny, I'm having so much fun, I'm proud, that's silly,
     I'm happy, I love it, I love this, so fun, this is great, amazing, brilliant, hee hee, yes we did it,
     that was so cool, I'm the best, I'm the winner, this is my favourite, best day ever, I like playing with you, whee,
     I really like this game, this game is so good, I'm really good at it, that made me laugh, I'm super excited,
     I feel great, that was a good one, I'm so lucky]
  feeling.confused:
    [I don't get it, I don't understand, I'm confused, that doesn't make sense, this is too hard, I don't know how,
     what do you mean, huh, I'm all muddled, I'm mixed up, it's too tricky, I forgot how to play, what's going on,
     I'm lost in this game, I don't know what's happening, I don't know what to say, it's confusing, that's too difficult,
     I can't work it out, I don't know what you mean, I've forgotten what to do, this is hard]
  feeling.dismay: [oh no, uh oh, oh dear, oops, oh no she's coming, oh man, not again, eek, yikes, oh bother, look out]
  talk.thinking:
    [let me think, I'm thinking, um let me see, hmm which one, I can't decide, I'm still choosing, eeny meeny miny moe]
  talk.thanks: [thank you, thanks, thank you very much, that's kind, sorry, I'm sorry, hello game, how are you, good morning]
  talk.luck:
    [I want a two, I hope I get a one, please be a two, give me a big number, I wanted a two, I hope he gets a one,
     come on two, I got a one last time, I want to win, I hope we win, fingers crossed, let it be a three]
  ask.far:
    [how far, how far is it, are we nearly there, are we there yet, are we almost done, how much longer, how long left,
     how many more spaces, how many steps to go, how far have I got to go, is it nearly finished, when will it end,
     how many more turns, are we close, how far to the end, is it a long way, how much further, am I nearly home,
     how many more till I win, when do we get there, is it nearly over, how close is she, are we halfway, how long now,
     how many more, how much more, how far to go, nearly there yet, are we near the end, is it far, will it be over soon,
     how many goes until the end, how many left to go, have we got far to go, how much more does she have to do,
     how many more does he need, is there lots left, have we nearly finished, how long till the end,
     does she have far to go]
  ask.winning:
    [am I winning, who's winning, are we winning, who is in front, who's ahead, who's in the lead, am I losing,
     are we going to win, who's losing, am I beating him, are we beating her, who is last, is he winning,
     who's doing best, did I win, did we win, who won, how are we doing, who's first, am I ahead, who's the furthest,
     who's going to win, are we losing, am I in the lead, am I in front, is she beating us, who's better,
     are we doing well, am I doing good, who's behind, is it a draw, have I won yet]
  ask.where:
    [where is she, where am I, where's mine, where did he go, what space is she on, which number am I on, where is it,
     where is everyone, where are we now, is she close to us, is she behind us, where have they got to, is anyone home,
     is he near me, who's at the start, am I at the start, what's in front of me, is she still at the start,
     where are they, where's she got to, where is he now, which space am I on, what number is she on, who's home,
     has anyone finished, where did I land, where are my ones, how near is she to me]
  ask.what:
    [what's that, what does that mean, what is it for, who is she, who is he, what does it do, how does it work,
     what happens if I land on it, what happens next if she gets there, how do you play, what are the rules,
     how do I win, tell me about her, what does she look like, is she nice, is he real, what do I have to do to win]
  ask.why:
    [why, how come, why not, but why, why did that happen, what happened, why did we lose, why did she go back,
     what did she do that for, why can't I, what just happened, why did you say that, why's that, why is that,
     why did she move, why did I go back, how come he fell, why her, why that one, why didn't it work, what for]
  ask.game:
    [are you real, are you a real person, are you a robot, who are you, what's your name, how old are you,
     where do you live, are you alive, can you see me, are you a girl, are you my friend, do you love me,
     are you a computer, who is talking, are you a lady, do you have a mummy, what are you, are you in there,
     what's your favourite colour, can you hear me, do you have a face, are you a human, are you a boy,
     are you a grown-up, is there a lady in there, who made you, can I see you, do you sleep, do you eat,
     have you got a name, are you Alexa, do you know me, are you pretend]
  whose turn:
    [whose turn is it, is it my turn, is it my go, whose go is it, is it me, who's next, is it his turn now,
     when is it my turn, am I next, who goes now, is it me or him, have I had my turn, who goes after me,
     when is it Sam's go, is it Ella's turn, who's go is it now, when do I get a go, is it my brother's turn yet,
     who's playing now, do I go now]
  hint:
    [what should I do, give me a clue, can I have a hint, which one is best, which should I pick, what would you do,
     help me choose, tell me what to do, which one shall I choose, I don't know which one, what's the best move, I dunno,
     I'm not sure, what do you think, should I do it, any ideas, what should I say, which number is best,
     what's a good one to pick, who should I choose, which is the right one, what's the clever thing to do,
     should I say yes, which one would you pick, is that a good idea]
  help: [I'm stuck, what do I say, what are the choices, can you help me, what can I pick, what do I do now]
  again:
    [what, say that again, I didn't hear you, what did you say, can you repeat that, tell me again, I wasn't listening,
     I forgot what you said, what were the names again, I missed that, come again]
  go back: [I didn't mean that one, I changed my mind, can I take that back, I picked the wrong one, undo that, do over]
  you choose: [you do it, you choose for me, any one, I don't mind, whichever, you decide which, anyone will do]
  slower: [you're talking too fast, talk more slowly, not so fast, say it slowly]
  faster: [talk quicker, go faster, you talk too slowly, get on with it]
  louder: [I can't hear you, speak up, it's too quiet, make it louder]
  quieter: [it's too noisy, you're too loud, be quiet, don't shout, turn the sound down]
  join: [can my brother play, my friend wants a turn too, I want to join in, let my sister play, can mummy play too]
  what was that: [what's that noise, what was that sound, what's that music, what made that noise]
  # An answer to the question. The facts below decide which one, and `answer.FACT` is one that means that fact.
  answer:
    [that one, the first one, the second one please, the last one, the other one, the one in the middle, I want that one,
     not that one, the one at the back, the one in front, I pick her, do that, go on then, yes I do, yes please do it,
     of course, definitely, I'm sure, go ahead, all right then, no I don't, no thank you, no let's not, not today,
     don't do it, please don't, no way, don't stop, I don't want to stop, keep going, I want to keep playing,
     I'm not finished, more, play some more, again again, one more time, the same again, a different one, a new one,
     I want to have my go, the one you said, the third choice, no I didn't mean it, yes I mean it, never mind,
     do it anyway, let's do it, me and my brother, my sister and me, it's me, I'm picking the first one,
     I like the second one best, I'm doing the last thing, can mine do the middle one, move the second girl,
     the one you said first, what you said last, who you said second, the name at the start, the end one,
     I'll have the third thing, he wants the first, let her do it, it's her go, she can have a turn, fine we'll do yours,
     I'll do what you said, okay I'm saying that one, that one because it's best, I choose her because she's my favourite,
     make her go, I want him to do that, this time the other one, the one that's left]
  answer.agree:
    [yes lots, a hundred percent, can we please, oh yes please, yes yes yes, that would be great, I'd like that,
     yeah I want to, let's go for it, good thinking, I'm really really sure, yes that's what I said, thumbs up, yessir,
     okay let's do that, if you like, sure thing, yes I'm certain, I agree]
  answer.refuse:
    [no I was only joking, no no no, no I don't want that, not on your life, I'd rather not, no that's wrong, thumbs down,
     I said no, nope not that, no not this time, that's a bad idea, I didn't mean to say that, not a chance,
     I don't think so]
  answer.stop.no:
    [let's carry on a bit longer, I want to finish the game, I'm still playing, five more minutes, I haven't finished yet,
     back to the game]
  answer.sequel.yes:
    [let's win this time, we'll beat her next time, I want another try, lots more times, best of three,
     let's have a rematch, do it all over again]
  # Talk to somebody else, about something else.
  chatter:
    [give it back, that's mine, get off my chair, move over, you're sitting on my foot, stop poking me, leave me alone Sam,
     look at my drawing, look at this, look what I found, watch me do this, can I have a go of your toy, pass me the pen,
     you can have it after me, I had it first, no you did it, yes you did, no I didn't, I'm telling on you, say sorry,
     you smell, your breath stinks, did you burp, that tickles, don't touch that, put it in the box, pick up your socks,
     where did you put my shoes, where's the remote, where is my teddy, have you seen my hat, whose cup is this,
     what's your favourite animal Tom, do you like pizza, do you want some crisps, give us a bite, what's for pudding,
     can we watch cartoons later, let's build a den after, shall we go on the trampoline, let's play lego later,
     do you want to come to my party, I'm getting a bike for Christmas, it's my birthday next week, I'm going to be six,
     I'm five and a half, I can count to a hundred, my name starts with B, my tooth is wobbly, my tooth fell out,
     I've got new shoes, my hair clip came out, I've got a sticker, my socks have stripes, I like your dress,
     we're getting a puppy, my cat is called Fluffy, the dog is barking, the cat's on the table, get down Rex, good boy,
     there you go dolly, teddy wants a blanket, brum brum goes the car, I'm a dinosaur roar, I'm Spider-Man,
     the wheels on the bus go round and round, twinkle twinkle little star, baa baa black sheep, happy birthday to you,
     la la la la, a b c d e f g, one two three four five, it's raining outside, look it's snowing, there's a bird outside,
     is that the postman, is that the ice cream van, I can hear an aeroplane, the baby is asleep, the telly is on,
     grandma is coming on Sunday, daddy is making pancakes, mummy is at work, my dad has a big car, my nana has a budgie,
     we went to the park yesterday, I went swimming on Monday, we went to the zoo, we're going on holiday, I saw a cow,
     my teacher has a new baby, we did painting at school, Jack pushed in the line today, she's not my friend any more,
     Emma said her dad is a pilot, I came first at sports day, we played tag at playtime, we waited at the bus stop,
     I had cereal for breakfast, I don't like broccoli, I like ice cream, apples are red, I have two sisters,
     my brother is seven, I've got one of those at home, I've got a new toy, I've only got one biscuit,
     you've got more than me, my torch lights up, my jumper is soft, what are you doing Sam, shove up a bit,
     I dressed up for Halloween, I know a song about a frog, that's not how you draw it, you're doing it wrong Ben,
     my tower is taller than yours, don't knock it down, you broke my model, I need the blue crayon, it's under the sofa,
     he is going to see the elephant, she likes to read books, they are playing football, Tom has a red ball,
     the boy is in the garden, she can sing and dance, he lives in a big house, we have a lovely classroom,
     this is my family, I like the panda, there are three books on the desk, it is a nice day, she has long hair,
     he loves his little brother, Kate wants to be a nurse, we eat rice for lunch, I go to school by bus,
     what colour is your bag, how many pencils do you have, the sun is shining, he can draw a horse, look at the moon,
     it was a long time ago, he said nothing at all, they walked down the street, I think that is a good idea,
     she opened the door and went in, you have to be careful with money, that is what people say, we will see about that,
     daddy pushes me on the swing, my slime is stuck to the carpet, the sticker's stuck on my top,
     you've got a hole in your sock, you've got jam on your chin, I've got a plaster with stars on, my doll's arm came off,
     the wheel fell off my truck, I fell asleep in the car, my balloon popped, the pirate chopped his head off,
     I can do a forward roll, I can jump off the top step, I've got a fire engine, my teddy's poorly I'm the doctor,
     I've got a loose button, I've got a secret den, I've got a big red bus, I've got freckles, the dog ate my sandwich,
     my ice lolly melted, that show is funnier than this one, you're not allowed on my bed, we mustn't jump on the sofa,
     mum said we can have chips, stop copying me, that's my side of the couch, you be the baby and I'll be the mum,
     I'm taller than you, sharks have loads of teeth, my friend has a hamster, I lost my glove at the park,
     your hair's all sticking up, guess what I did today, I know how to whistle, the paint is still wet,
     can I borrow your rubber, whose turn is it on the tablet, the second drawer is mine, I was first in the line,
     I've got two pockets, I'm three years older than the baby, he ate the last biscuit,
     # Stories, reading aloud and the radio.
     she walked slowly to the window, he turned round and looked at her, they sat down by the fire,
     the old man shook his head, he put his hand in his pocket, she lifted the lid and peeped inside,
     her face went quite pale, his eyes were very bright, the king was dead, the wolf killed the sheep,
     the giant fell with a crash, the soldiers had lost the battle, he was ill for a year,
     the doctor came the next morning, she was left with nothing, it was too much for her to bear,
     there was nobody in the room, there was nothing more to be said, there was a knock at the gate,
     there are two ways to look at it, there is a farm on the hill, the train stopped at the station,
     the ship sailed at dawn, the night was dark and still, hour after hour went by, the days grew short,
     it seemed a strange thing to do, it was not what he had expected, it is always the same with them,
     it would have been better so, it looked like rain to me, it is often said that cats are clever,
     that was the end of the story, that is the reason he came, that would be a great pity,
     this was more than she could stand, such things happen in life, nothing could be further from the truth,
     I took off my hat and sat down, I stood up and walked to the door, I had never seen him before,
     I thought that she had gone, I told him all about it, I could not think what to say, I shall never forget that day,
     I had a letter from my uncle, I have known her for many years, I put my arms round her neck,
     I am sure that he meant well, I would do anything for him, I am not a soldier, I want to be a vet when I grow up,
     I wish I could fly, I was glad to see them, I will tell you a story, I'll look after the baby, I did my best for them,
     I suppose you have heard the news, I think he was very brave, I heard a voice, we shall have a fine time,
     we are going there after lunch, we had supper with the neighbours, we need not tell anybody, you need a haircut,
     you are a clever girl, you must come and stay with us, you have been very good to me, you will be late for work,
     will you have another cup of coffee, won't you sit down, would you like some more cake, shall we ask them to dinner,
     she must be tired after her journey, he must have been hungry, they were both asleep, she talks in her dreams,
     he was afraid of nothing, she could not bear to look, he had hurt her pride, they were sorry for him,
     he was a happy man, she was angry with her sister, the mother kissed her son, father and daughter went home together,
     his mother was a cook, Anna can see the kitchen, Peter is in the bathroom, Lucy went to the bedroom, Bob likes tea,
     Jim is going to sleep, Mary drinks milk every day, what did he want with her, what was the matter with him,
     what is the good of that, what a fine house she had, what is his name, where is your house,
     where had she been all day, why did he not write, why should they care, who could have known, how did you meet him,
     if that is so then we must go, if he comes tell him to wait, in an hour it would be dark, with all my heart,
     by the side of the road, not a word was spoken, no one knew his name, never had she seen such a sight,
     of course he knew nothing of it, and so they were married, but he did not answer, then she began to laugh,
     so they went on their way, now I must tell you something, the second was much taller, the price of bread has gone up,
     the meeting is on Tuesday, police are looking for a white van, and now for the weather]

# Words that single out an option. `QUESTION.OPTION` belongs to that option by its name, and a host adds others.
facts:
  agree:
    [yes, yeah, yep, yup, yea, ya, aye, okay, ok, okey dokey, sure, alright, all right, fine, of course, course,
     definitely, absolutely, certainly, totally, obviously, uh huh, mhm, mm hmm, mmhmm, go on, go on then, go ahead, go for it, do it,
     do that, let's do it, why not, good idea, sounds good, I do, I am, we do, I would, I will, we shall, we should,
     I want to, want to, wanna, I'd love to, I mean it, mean it, that's right, right, correct, you bet, I guess so,
     I think so, think so, suppose so]
  refuse:
    [no, nope, nah, noo, nooo, uh uh, nuh uh, no way, no thanks, no thank you, never mind, not really, not now, not today,
     not yet, maybe later, course not, of course not, definitely not, rather not, let's not, cancel, wrong, by accident,
     a mistake, changed my mind, only joking, just kidding]
  that:
    [that, that one, this one, her, him, who you picked, your pick, the one you said, what you said, you said, your one,
     your idea, your choice, same as you, like you said]
  other: [the other, other, another, a different one, different, someone else, somebody else, something else]
  place.1: [first, 1st, at the beginning, top one]
  place.2: [second, 2nd]
  place.3: [third, 3rd]
  # Some options are called "the middle" too, and then she is asked.
  place.middle:
    [middle, the middle, in between, in the middle, middle one, the middle one, the middle choice, the middle option,
     the middle thing, the middle name]
  place.last: [last, final, at the end, end of the list, end one, the end one, bottom one]
  # Where no option is called by a number.
  number.1: [number one]
  number.2: [number two]
  number.3: [number three]
  stop.yes:
    [stop, stopping, stop playing, enough, finished, finish, done, all done, quit, bye, goodbye, end, turn it off,
     no more, tomorrow, later]
  stop.no: [keep going, keep playing, keep on, carry on, continue, play, playing, more, play on, stay, go on]
  sequel.yes:
    [again, more, another, another one, another go, another game, same, one more, once more, play, keep playing,
     keep going, rematch, try again, start again]
  sequel.no: [enough, finished, done, all done, stop, no more, bye, goodbye, tomorrow, later, quit, that's it]
  resume.yes:
    [keep going, keep playing, carry on, continue, finish, same, old, where we were, that's me, that's us, it's me, saved,
     before, last time, yesterday, that game]
  resume.no: [new, different, start again, start over, beginning, start, restart, afresh, something else, not me]
  new.yes: [new, start again, start over, restart, different]
  new.no: [keep going, keep playing, carry on, continue, this one, same, stay]

# The small words of an answer.
small words:
  # These reverse what follows.
  negations:
    [not, don't, dont, do not, never, can't, cannot, won't, shouldn't, didn't, isn't, aren't, wouldn't, without,
     except, anything but, anyone but, anybody but, mustn't]
  # A negation goes on past these.
  alternatives: [or, nor]
  # These reverse it back, as in "don't leave Coco".
  reversals: [leave, forget, miss]
  # An answer that holds nothing else but these and the padding of hearing.yaml is taken as sure.
  glue:
    [the, a, an, one, ones, to, at, in, on, for, of, with, by, over, up, into, who, who's, that's, which, is, can, could,
     gets, get, go, goes, take, use, thing, choice, option, name, game, list, please, then, quick, quickly, very, really,
     actually, some, our, it, we, let's, I, I'm, want, have, and, cos, because, she's, way, all, from, away, now, rather,
     definitely, course]
  # These leave an answer unsure, although they are padding.
  hedges: [maybe]
  # These are no sign of another subject, but leave an answer unsure.
  common:
    [you, me, my, mine, your, he, she, they, them, us, his, their, this, there, here, are, was, were, be, do, does, did,
     will, would, should, shall, make, let, put, give, help, need, like, so, but, or, if, off, out, down, too, he's, it's,
     we're, I'll, try, going, gonna, got, come, move, turn, where, time, just, bit, little, said, near, next, maybe,
     perhaps, girl, say, saying, pick, picking, picked, choose, choosing, doing, wants, best, fine, we'll, only, that,
     bring, send, onto, needs, has]
  # A text that begins so is a question, and picks nothing.
  questions:
    [what, what's, whats, where, where's, wheres, who, who's, whos, whose, why, how, when, which, is, are, am, does, did,
     was, will, has, have we, have I, do we, do I, do you, would, should]
  # Unless it begins so.
  no questions: [what you said, who you said, what you picked, who you picked, whoever, whichever]
  # A text that begins so may only tell something, as "I'm Coco" does, so its answer is checked.
  remarks:
    [I like, I love, I have, I've, I'm, I am, I was, I can, we like, we have, we've, we're, we are, we were,
     there's, there is, there are, look]
  # Each sounds much like its opposite, so a spoken one is checked.
  alike by ear: [uh huh, uh uh, mm hmm, mm mm]
  # A keyword with one of these is still read, but leaves the answer unsure.
  endings: [s, es, ing, ed, y]
  openers: [but, and, so, hey, oh, well]
  # Around a word that she asks about.
  what does: [what does, what's, what do]
  mean: [mean]
  what is:
    [what's, whats, what is, what are, what does, what do, what was, who's, who is, who are, what do you mean by,
     what do you mean, tell me about, I don't know what, how does, how do, explain, what kind of thing is]
  means: [a, an, the, that, this, word, mean, means, is, are, do, does, for, work, again, please, even]
  where is: [where, where's, wheres]
  why: [why, how come, but why]
  # Always distress, unless the text is about the game.
  alarm:
    [hurts, hurt, hurting, bleeding, blood, bleed, feel sick, be sick, been sick, feeling sick, I'm sick, threw up,
     throw up, throwing up, vomit, barf, puke, puked, can't breathe, choking, on fire, a fire, smoke, I'm lost, I am lost,
     ambulance, emergency, owie, ouchie, won't wake up, not breathing, poison, drowning, hit me, hitting me, a stranger,
     kicking me, kicked me, bit me, stung me, punched me, I fell, I banged, I bumped my, I cut my, I burnt, I burned,
     I swallowed, is sore, tummy ache, headache, feel poorly, feel dizzy, feel ill]

# What she can ask about. Each has the line `about.KEY`.
topics:
  computer: [computer]
  ding: [ding, chime]
  birthday: [birthday]
  turn: [turn, turns]
  team: [team, teammate, teammates, side, together]
  hint: [hint]
  pause: [pause, break, rest, nap, wake]
  guest: [guest]
  practice: [practice, practise]
  settings: [settings, version, mode, mono, narration, volume, effects, limit, readily]
  microphone: [microphone, ears, ear]
  loudspeaker: [loudspeaker]
  captions: [captions, screen, page]
  keys: [key, keys, enter, type, press]
  internet: [internet, fetch, disk, plug]
  grown-up: [grown-up, grown-ups]
  calm: [calm]
  board: [board, pieces, position]
  rules: [rules, play, win, winning, wins]
  choice: [choice, choices, option, choose, pick, decide]
  afresh: [afresh]
  muddled: [muddled, tricky]
  crowd: [crowd, several]
  tune: [tune]
  hooray: [hooray, cheer, whee]
  playtime: [playtime]
  animal:
    [animal, badger, beaver, bumblebee, butterfly, camel, cheetah, chipmunk, dinosaur, dolphin, donkey, duckling, elephant,
     falcon, flamingo, gecko, giraffe, gorilla, hamster, hedgehog, hippo, jellyfish, kangaroo, kitten, koala, ladybird, lemur,
     leopard, lion, llama, lobster, meerkat, octopus, ostrich, otter, panda, peacock, pelican, penguin, pony, puffin, puppy,
     rabbit, raccoon, reindeer, rhino, seahorse, squirrel, starfish, tiger, toucan, turtle, walrus, wombat, zebra]
  made-up animal: [dragon, unicorn]
  luck: [luck, chance]
  pretend: [pretend]
  patient: [patient]
  rewinding: [rewinding]
  race: [race]
  noises: [cackles, hoots, hums, whirrs, whistles, fanfare]
  start: [start, beginning]
  # Words of the lines that need no explaining. A test keeps this list complete.
  everyday:
    [0, a, about, across, add, adds, after, again, against, ahead, all, allow, along, already, also, always, am, an, and,
     annoying, another, answer, answering, answers, any, anybody, anyone, anything, anyway, are, aren't, around, as,
     aside, ask, asked, asks, at, away, back, bag, bananas, be, beat, before, begin, begins, behind, being, believe,
     belong, belongs, best, better, between, big, bit, blow, both, breath, bring, brings, but, buttons, by, bye, cake,
     call, called, can, can't, careful, carries, carry, catch, catches, change, changed, changes, check, clap, close,
     coconuts, come, comes, costs, could, couldn't, count, counts, course, cross, crossed, dance, dances, day, dear,
     decides, did, didn't, different, differently, do, does, doesn't, don't, done, door, down, drop, drying, each,
     easiest, easy, eaten, eight, else, else's, empty, end, enough, even, everybody, everyone, everything, explain,
     falling, falls, far, faster, fault, feel, feels, fewer, find, finds, fine, fingers, finish, finished, first, fish,
     fish's, fit, five, flat, for, forgotten, found, four, free, friend, friends, from, full, fun, further, game, games,
     get, gets, getting, girl, give, gives, go, goes, going, gone, good, goodbye, goodnight, got, grabs, grown, grows,
     hadn't, hair, halfway, happen, happens, happy, hard, hardest, has, have, haven't, having, he, hear, heard, hears,
     hello, help, her, here, here's, hers, herself, higher, hit, hmm, hold, holds, hope, hopped, house, how, hungry,
     hurries, hurry, hurt, i, i'd, i'll, i'm, i've, if, in, inside, instead, into, is, isn't, it, it's, its, joining,
     jumping, just, keep, keeps, kept, kind, knew, know, knows, land, last, later, laugh, laughing, lead, leaf, leaps,
     learn, leave, leaves, leaving, less, let, let's, lets, lie, lies, like, list, listen, listening, little, lives, long,
     longer, look, looked, looks, loud, louder, lovely, low, machine, magic, make, makes, making, many, matches, may, me,
     meal, mean, means, meant, meet, meets, mind, minutes, missed, mixed, more, move, moves, moving, music, my, name,
     named, names, near, nearly, need, needs, never, new, newer, next, nice, night, nine, no, nobody, noise, noises,
     noisy, none, not, nothing, notice, now, number, of, off, oh, older, on, once, one, ones, only, onto, oops, or, other,
     others, our, ours, out, over, own, parent, part, past, pauses, perfect, person, picked, piece, place, plant, played,
     player, players, playing, plays, please, push, pushes, pushing, put, questions, quickly, quiet, quieter, quietly,
     quite, reach, reached, reaches, read, ready, real, really, remember, remind, right, ring, room, round, row, run,
     runs, sad, safe, same, sand, save, say, saying, says, scared, scary, seconds, see, set, seven, shall, share, she,
     she'll, she's, shh, shorter, shortest, should, shout, show, shows, sideways, silly, six, sleepy, slide, slides,
     slippery, slow, slower, slowly, small, smaller, so, soft, softer, softly, some, somebody, somebody's, something,
     sometimes, soon, sorry, sound, sounds, special, speed, spin, splash, stands, started, starts, stay, staying, stays,
     stepped, stepping, stick, still, stones, stop, stopped, stopping, stops, stories, story, stuck, such, sun, sure,
     swim, swimming, swims, switch, switched, swum, take, taken, takes, taking, talk, talking, tap, taps, teach, teacher,
     tell, telling, tells, ten, test, than, thank, that, that's, the, their, them, then, there, there's, they, they're,
     things, think, this, those, three, through, tickle, tickles, ticks, tight, time, tired, to, today, today's, tomorrow,
     too, took, tried, tries, try, trying, tucks, two, uh, under, underneath, unfair, unless, until, up, ups, us, use,
     used, uses, very, voice, wait, waiting, waits, walks, want, wanted, wants, was, water, wave, waves, way, we, we'll,
     we're, welcome, well, were, wet, what, what's, whatever, when, where, which, while, who, who'd, who's, whoever,
     whole, whose, wild, will, wind, with, without, won't, wood, word, words, work, working, works, worry, would, wrong,
     year, yes, yet, yippee, you, you'd, you'll, you're, you've, your, yours, yourself, zero]

lines:
  # Needs
  rest.need.toilet (control): ["Off you go! I'll wait right here.", "Go ahead. Our game will wait for you."]
  rest.need.food (control): ["Go and ask a grown-up. I'll wait right here.", "Off you go. Our game will wait."]
  rest.need.wait (control): ["Of course. I'll wait.", "Take your time. I'll be right here."]
  rest.need.parent (control): ["Go and find your grown-up. I'll wait right here.", "You can go to your grown-up. Our game will wait."]
  rest.distress (control): "Let's stop for now. Please get a grown-up right away. If you can't go to one, shout for help as loud as you can."
  rest.after distress (control): "The game can wait. Later, when all is well, say: let's play."
  rest.after distress@switch: "The game can wait. Later, when all is well, press to wake me."
  rest.after distress@sound: "The game can wait. Later, when all is well, make a sound to wake me."
  rest.after distress@keys: "The game can wait. Later, when all is well, press any key."
  need.sleep: ["Sleepy time already?", "It sounds like time to rest."]
  need.enough: ["That's all right.", "That's fine."]

  # Feelings
  feeling.tired: ["Playing is hard work!", "It's all right to be tired."]
  feeling.bored: ["It can feel long sometimes.", "Thank you for telling me."]
  feeling.unfair: ["It's hard when it feels unfair. Luck goes up and down for everybody.", "That does feel hard. The luck is the same for everybody, and it can change."]
  feeling.scared: ["It's all right to feel scared. It's only pretend, and nothing here can get you.", "You're safe. It's only a story, and nobody gets hurt."]
  feeling.sad: ["It's all right to feel sad. You're trying really well.", "That can feel sad. Would a big breath help? In, and out."]
  feeling.angry: ["It's all right to feel cross. Let's take a big breath together. In, and out.", "That sounds annoying. Let's blow it away with a big breath."]
  feeling.happy: ["Hooray! That's lovely to hear.", "What fun!", "Yippee!"]
  feeling.confused: ["That's all right. Let me help.", "Let me say it another way."]
  feeling.dismay: ["Don't worry. We can do this!", "Oh dear! Let's see what we can do."]
  talk.thinking: ["Take your time.", "Have a good think."]
  talk.thanks: ["That's kind of you.", "How nice!"]
  talk.luck: ["Fingers crossed! But nobody can pick their luck.", "Let's hope so! Luck decides that."]
  take a rest.ask (question): ["Would you like a little rest?", "Shall we have a break?"]
  take a rest.help: "Yes pauses, and I'll wait for you. No plays on."
  go calm.ask (question): ["Shall I make everything soft and calm?", "Would you like softer sounds?"]
  go calm.help: "Yes takes the scary sounds away. No keeps them."

  # Checking a guess
  guess.ask (question): ["Do you mean {label}?", "Shall it be {label}?"]
  guess.help: "I want to be sure what you meant."
  guess.own.ask (question): "{text}"
  guess.own.help: "I want to be sure what you meant."
  between.ask (question): ["Is that {options}?", "Do you mean {options}?"]
  between.help: "Both of those fit. Pick one."
  facts.none: ["None of them can do that this time.", "That isn't one of our choices this time."]
  stop.guess.no: "Shall we keep playing?"
  stop.guess.yes: "So we stop now. Is that right?"
  sequel.guess.yes: "Another game. Is that right?"
  sequel.guess.no: "No more for today. Is that right?"
  resume.guess.yes: "We'll go on with that game. Is that right?"
  resume.guess.no: "You'd like a new game. Is that right?"

  # Questions
  ask.game: ["I'm not a person. I'm a talking game, inside this computer. I can hear you, but I can't see you.", "I'm just a game on this computer, not a real person. But I do know how to play!"]
  about.player: "{player} is playing this game."
  about.everyday: "That's not a special word of our game. A grown-up can tell you all about it."
  about.unknown: "I only know about our game. A grown-up may know that one."
  about.computer: "The computer is this machine. It can take a turn when you need somebody to play with."
  about.ding: "My little ding means that it's your turn to answer."
  about.birthday: "Your birthday is the day each year when you get one year older. The next birthday goes first."
  about.turn: "Your turn is when it's your go. Everybody gets one, round and round."
  about.team: "A team is the ones who play together, and win together."
  about.hint: "A hint is a little help. Say: what should I do?"
  about.pause: "That's when the game goes quiet and waits for you, until you wake it."
  about.guest: "A guest can play, but I won't know their name tomorrow."
  about.practice: "That's trying something out, just to learn it."
  about.settings: "That's a grown-up word for how this game is set up."
  about.microphone: "The microphone is how this computer hears you. I call it my ears."
  about.loudspeaker: "The loudspeaker is where my voice comes out."
  about.captions: "That's where a grown-up can read what I say."
  about.keys: "The keys are the buttons on the computer. You can press them to answer."
  about.internet: "That's part of how the computer works. A grown-up looks after it."
  about.grown-up: "A grown-up is a big person who looks after you, like a parent or a teacher."
  about.calm: "Calm means soft and quiet, with nothing scary."
  about.board: "The board is the place where our game happens. The pieces move along it."
  about.rules: "Pick a game, and I'll show you how as we play."
  about.choice: "That's when you say which one you want."
  about.afresh: "Afresh means again, from the very beginning."
  about.muddled: "That means a bit mixed up, or hard to do."
  about.crowd: "That means more than just one or two."
  about.tune: "A tune is a little piece of music."
  about.hooray: "That's what we shout when something good happens!"
  about.playtime: "Playtime is how long we have for our game."
  about.animal: "That's an animal. You can have its name, if you like."
  about.made-up animal: "That's a magic animal from stories. You can have its name, if you like."
  about.luck: "Luck is when nobody knows what will happen, and nobody can choose it."
  about.pretend: "Pretend means make-believe. It isn't real."
  about.patient: "Patient means that I wait longer for you."
  about.rewinding: "That means going back to how things were just before."
  about.race: "In a race, everybody tries to get to the end first."
  about.noises: "That's a word for a kind of sound."
  about.start: "The start is where everybody begins."
  why.nudge: "I hadn't heard anything for a while."
  why.miss: "Sometimes my ears don't catch a word. It's not your fault."
  why.bedtime: "A grown-up has set how long we can play."
  why.undo: "You asked to go back, so I took back the last choice."
  why.hint: "I looked ahead, and that gives the best chance to win."
