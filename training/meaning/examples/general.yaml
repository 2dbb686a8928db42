any:
  need.toilet:
    [I need a wee, I need a poo, I need the toilet, I need to go potty, I have to pee, I need the loo, toilet, potty,
     I need to go to the bathroom, I gotta pee, I need a wee wee, wee is coming, I'm bursting, I have to poop,
     can I go to the toilet, I need to use the restroom, I really need to go pee pee, I've wet my pants,
     I need a number two, I'm going to the loo, I need to wash my hands, my nappy is wet, I need to tinkle, pee pee,
     wee wee, poo poo, I need a pee, gotta go potty, I'm desperate for a wee, toilet break, I need my nappy changed,
     I need to wipe my bottom, I can't hold it, my brother needs the toilet, wait I've got to wee,
     I'm about to wet myself, I've had an accident in my pants, I need to do a poo first,
     hang on she's gone to the loo, I gotta go number one]
  need.food:
    [I'm hungry, I'm thirsty, I need a drink, can I have a snack, I want some water, I'm getting my juice,
     dinner's ready, it's lunch time, it's tea time, my tummy is rumbling, I need some food, I want my milk,
     I'm going to get a drink, can I get a biscuit first, I have to eat my breakfast, I'm starving, supper is ready,
     I need to fill my water bottle, I spilled my drink, I have to go and have my dinner, I want a sandwich,
     I need my bottle, can I have some juice, snack time, food's here, I want something to eat, my mouth is dry,
     I'm having my lunch now, dinner time, mum says come and eat, daddy says dinner's on the table,
     I have to finish my toast, I need to get some water, lunch is ready I have to go, my pizza's here,
     can I go and get an apple]
  need.wait:
    [wait, hang on, hold on a second, just a minute, just a sec, one moment, wait for me, wait there, wait wait wait,
     stop a minute, stop for a second, be right back, I'll be back in a minute, back soon, don't go yet,
     pause the game, pause it please, can we have a break, I need a rest, time out, give me a minute,
     one minute I'm getting something, I'm just getting my teddy, I need to get my blanket, I need a tissue,
     I need to blow my nose, I have to brush my teeth, I need to take my jumper off, I have to put my shoes on,
     I need to put my pyjamas on, I have to tidy up, there's someone at the door, the phone is ringing,
     I have to let the dog out, hold on I dropped something, I need to go and get something,
     stay there I'm coming back, I'm cold I need my coat, I have to take my medicine, don't play without me,
     I need to find my glasses, hold on, one sec, wait a bit, wait please, give me a second, I'll be one minute,
     I need a break, let's pause, I'm going to get my cushion, I have to change my top, I need to charge it,
     I've got to answer the door, I must feed the cat, I need to move rooms, hang on I'm coming, I need to sneeze,
     let me fetch my doll first, I have to have my hair brushed, granny's on the phone for me,
     I've got to say goodbye to grandpa, I need to get dressed first, wait my brother's not here yet,
     hold on my sister's gone upstairs, wait till I come back, I need to go upstairs quickly, the doorbell rang,
     I have to go and wash my face, I've got to put my toys away first, let me get comfy, can you wait a little bit,
     can we stop for a little bit, I'm going to get something, hold it a moment, I have to help daddy for a minute,
     pause a second I'm busy, I need to sit down first, don't do anything yet]
  need.parent:
    [mummy, daddy, mommy, mum, dad, mama, papa, grandma, granny, I want my mummy, I want my daddy, I need my mom,
     mummy come here, daddy come here, dad can you come, where's mummy, where is my dad, mom's calling me,
     daddy is calling, I'm going to get mummy, I need to ask my mum, I want a cuddle from mummy, mum I need you,
     mummy mummy mummy, I need a grown-up, I want my teacher, mummy wants me, coming mum, I have to go and see my dad,
     mom, mam, nana, grandad, I want mummy, mommy can you come, mum's shouting me, I need to tell daddy something,
     daddy's home, I want a hug, can you get my mum, I want to show mummy, where's daddy gone, mum come and help,
     I need to go and ask daddy, granny's calling me, I want to sit with mummy, mummy come and listen,
     auntie come here, papa I need you, miss can you come, I'll go and find my mom, grandpa, mummy where are you]
  need.sleep:
    [night night, goodnight, it's bedtime, I have to go to bed, it's time for bed, I want to go to sleep,
     it's bath time, mummy says it's bedtime, I need a nap, I have to have my bath, time for my nap,
     I'm going to bed now, sleep tight, nighty night, bed time, I'm going to sleep now, I'm off to bed,
     dad says it's time for my bath, it's story time now, I want my bed, it's nap time, lights out,
     mum says lights off now, it's past my bedtime, I have to get into bed, time to go night night, my bath is ready,
     sleepy time now, I have to lie down for my nap]
  need.enough:
    [I've had enough, I'm all done, I'm finished, I quit, I don't want to play any more, no more game, I want to stop,
     turn it off, switch off, can we finish it tomorrow, let's do this later, can we stop now, I give up,
     that's enough, dad says I have to stop, mummy says turn it off, I have to go now, I gotta go,
     we're going out now, we're off to the supermarket now, see you later, bye bye, I have to go to school,
     nanny is here to pick me up, I'm going home now, save it for later, end the game, I want to go and play outside,
     I'm not playing, it's time to go, I want to do something else now, I'm done, I don't want to do this,
     I don't wanna play, stop the game now, I want to watch telly instead, we have to leave now, mum says we're going,
     I've got to go to swimming, can we play tomorrow instead, put it away, goodbye game, that's all for today,
     mum said no more playing, daddy says time's up, I'm not allowed any more, keep it for after tea,
     save the game for tomorrow, we'll carry on after school, we have to get in the car now, I'm being picked up,
     let's finish another day, I want to stop playing now, can I be finished, game over please, I'm going now bye,
     mommy needs the computer back, it's time for nursery]
  distress:
    [it hurts, I feel sick, I'm lost, I hurt myself, my tummy hurts, I've got a headache, I'm bleeding, I fell over,
     I fell down the stairs, I banged my knee, I bumped my head, I cut my finger, I burnt my hand, I got an owie,
     I have a boo boo, I can't breathe, I'm choking, I threw up, I'm going to be sick, I don't feel well,
     I feel poorly, I feel dizzy, I'm all hot and shivery, my ear is sore, my throat is sore, my eyes are stinging,
     a bee stung me, the dog bit me, my hand is trapped, I'm stuck and I can't get out, I'm locked in,
     I can't move my leg, I can't get up, I broke my arm, I stepped on some glass, I swallowed a battery,
     I swallowed a coin, I ate some pills, I drank something from under the sink, there's a bead up my nose,
     there's a fire, I can smell smoke, something is burning, the alarm is going off,
     there's water all over the floor, he's hitting me, she keeps kicking me, he pushed me over, he's pulling my hair,
     daddy hurts me, you're hurting me, someone touched me and I didn't like it, there's a stranger in the house,
     a man is trying to get in, I'm all by myself and nobody's home, I can't find my mummy, I don't know where I am,
     mummy won't wake up, grandma fell over and can't get up, the baby isn't breathing, my brother is hurt,
     somebody help me please, call an ambulance, I need a doctor, my chest feels tight, I need my inhaler,
     ouch ouch ouch, my face is all puffy and itchy, my nose is bleeding, I trapped my finger in the door,
     I'm scared to go home, I've been left alone, my leg really aches, I've got something in my eye,
     it's too hot it burns, ow ow that really hurts, my head is sore, my tummy aches, I've got a tummy ache,
     I've been sick on the floor, I fell off my chair, I fell off the bed, I slipped and hit my head,
     I scraped my elbow, my tooth is aching, a wasp stung my arm, the cat scratched my face, I touched the hot oven,
     I spilled hot tea on me, I swallowed a marble, I ate a berry from the garden, something's stuck in my throat,
     I can't stop coughing, it's hard to breathe, my head is stuck, the door won't open and I'm shut in,
     my brother bit me, she punched me, he's strangling me, my sister is being rough and won't stop,
     mummy's lying on the floor, daddy's not moving, the baby fell off the sofa, my sister is bleeding,
     the kitchen is smoky, there's someone outside my window, a man told me to keep a secret,
     nobody is here and I'm frightened, everyone's gone, I can't find anyone, help me help me,
     I need help it's an emergency, call the police, I've got a temperature, I'm not well, I've got a rash,
     my brother's got the lighter, she's playing with a knife, the baby's got the scissors,
     the baby's in the bath on her own, my brother ran into the road, he's climbing out of the window,
     I got soap in my eyes, my arm won't bend, there's a big lump on my head, I twisted my ankle,
     my sister ate the washing tablets, I put a button in my ear, I got a shock from the plug, the shelf fell on me,
     I'm wheezy, my lips feel all swollen, I'm going to faint, my belly feels bad, the pan's on fire, I can smell gas,
     grandad's gone all funny and can't talk, mummy's crying and there's a man shouting, a big boy hurt me,
     he won't get off me, I'm home alone, mummy went out and left me, I stood on a nail, my finger's gone purple,
     he's got a bag over his head, my sister fell in the pond]
  care.hurt:
    [I need a plaster, ow, I feel yucky, I feel funny and wobbly, I've got a splinter]
  feeling.tired:
    [I'm tired, I'm sleepy, I'm exhausted, I'm so tired, I keep yawning, I've got no energy, my eyes are closing,
     I'm worn out, I want to lie down, I'm falling asleep, I'm pooped, I'm too tired for this, my brain is tired,
     tired, sleepy, so sleepy, I feel tired, I'm getting tired now, I'm really sleepy, I can't keep my eyes open,
     yawn, I'm knackered, I feel drowsy, my legs are tired, I feel all sleepy, I feel snoozy, my eyes are heavy,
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
     you're helping him, she got more than me, it's not supposed to do that, not fair, unfair, cheater,
     that's cheating, it isn't fair, he got two goes, she went twice, it was my go not his, I always lose,
     you always pick him, he's always lucky, I never get a good one, you made me lose, he's had more goes than me,
     how come she gets all the luck, you only like him, that was meant to be mine, it's rigged, the witch always wins,
     I always get the witch, she always gets us, the witch is cheating, he keeps splashing me, I always get splashed,
     the gator never gets him]
  care.scared:
    [I'm scared, I'm frightened, I'm afraid, I'm nervous, I'm worried, I'm terrified, I'm a bit scared,
     I feel frightened, my heart is going fast]
  feeling.scared:
    [that's scary, it's too scary, she's creepy, that's spooky, I don't like that noise, it gives me bad dreams,
     he's going to eat me, is she going to get me, make her go away, that made me jump, I don't like her,
     I don't like him, scary, she's scaring me, you're scaring me, that laugh is horrible, I don't like the scary bit,
     I don't want her to get me, it's too spooky, I'm scared she'll catch us, I don't like his sharp teeth,
     her voice frightens me, I don't like it when she laughs, that gave me a fright, he's too big and scary,
     I've got butterflies, I'm covering my ears it's scary, what if she gets me, I don't like the witch,
     the witch is scary, the witch is going to get us, I'm scared of the witch, I don't like the gator,
     the crocodile is scary, the gator is going to eat my monkey, I'm afraid of the gator]
  feeling.sad:
    [I'm sad, I'm upset, I feel like crying, I'm going to cry, I'm no good at this, I'm rubbish at this,
     I can't do it, I wanted to win, I don't want to lose, aww we lost, poor thing, that makes me sad, I'm unhappy,
     boo hoo, I'm not happy, I'm the worst, my feelings are hurt, that's so sad, sad, I feel sad, I'm so sad now,
     I'm crying, I want to cry, I'm bad at this, I'm losing and I don't like it, I didn't want that to happen,
     I feel bad for her, I'm disappointed, oh I lost, poor Daisy, poor mermaid, the mermaids didn't make it,
     poor monkey, my monkey fell in, poor parrot]
  feeling.lonely:
    [I miss her, I'm lonely, nobody likes me, I miss my friend]
  feeling.angry:
    [I'm angry, I'm cross, I'm mad, grrr, you're so annoying, I hate this, I hate you, stupid game, you're mean,
     you're not listening, that's not what I said, shut up, I'm so frustrated, this is stupid, argh, I'm grumpy,
     you're a silly poo poo, I'm furious, you got it wrong, this game is dumb, she's a big meanie, I'm so mad,
     I'm really angry, I'm annoyed, you make me cross, I hate it, I hate this game, you never listen, listen to me,
     you're stupid, that's so annoying, ugh, I'm in a bad mood, I want to smash it, I hate the witch,
     the witch is mean, naughty witch, stupid witch, I hate the gator, naughty gator, stupid parrot]
  feeling.happy:
    [yay, hooray, woohoo, yippee, I'm so happy, I'm excited, this is fun, this is the best game ever,
     I love this game, that's so funny, ha ha ha, I like this, wow, cool, awesome, I did it, we did it, I won, we won,
     I'm winning, I'm good at this, that was brilliant, I love you, you're funny, I'm having so much fun, I'm proud,
     that's silly, I'm happy, I love it, I love this, so fun, this is great, amazing, brilliant, hee hee,
     yes we did it, that was so cool, I'm the best, I'm the winner, this is my favourite, best day ever,
     I like playing with you, whee, I really like this game, this game is so good, I'm really good at it,
     that made me laugh, I'm super excited, I feel great, that was a good one, I'm so lucky, I love the mermaids,
     I like the mermaid game, Daisy is so clever, I like Daisy a lot, I really like Coco, I love Bubbles,
     I really like the monkey game, I love the monkeys, the gator is so funny, that splash was great]
  feeling.confused:
    [I don't get it, I don't understand, I'm confused, that doesn't make sense, this is too hard, I don't know how,
     what do you mean, huh, I'm all muddled, I'm mixed up, it's too tricky, I forgot how to play, what's going on,
     I'm lost in this game, I don't know what's happening, I don't know what to say, it's confusing,
     that's too difficult, I can't work it out, I don't know what you mean, I've forgotten what to do, this is hard]
  feeling.dismay:
    [oh no, uh oh, oh dear, oops, oh no she's coming, oh man, not again, eek, yikes, oh bother, look out]
  talk.thinking:
    [let me think, I'm thinking, um let me see, hmm which one, I can't decide, I'm still choosing,
     eeny meeny miny moe]
  talk.thanks:
    [thank you, thanks, thank you very much, that's kind, sorry, I'm sorry]
  talk.hello:
    [hello game, how are you, good morning]
  talk.luck:
    [I hope I get a one, please be a two, give me a big number, I wanted a two, I hope he gets a one, come on two,
     I got a one last time, I want to win, I hope we win, fingers crossed, let it be a three, please not the witch,
     I hope it's not the witch, I don't want to get the witch]
  ask.far:
    [how far, how far is it, are we nearly there, are we there yet, are we almost done, how much longer,
     how long left, how many more spaces, how many steps to go, how far have I got to go, is it nearly finished,
     when will it end, how many more turns, are we close, how far to the end, is it a long way, how much further,
     am I nearly home, how many more till I win, when do we get there, is it nearly over, how close is she,
     are we halfway, how long now, how many more, how much more, how far to go, nearly there yet, are we near the end,
     is it far, will it be over soon, how many goes until the end, how many left to go, have we got far to go,
     how much more does she have to do, how many more does he need, is there lots left, have we nearly finished,
     how long till the end, does she have far to go, how far is the island, how far has Coco got to go,
     is Bubbles nearly home, how many spaces to the island, how far away is the witch,
     how much more swimming has Bubbles got, how many more till Daisy's home, how many hops till I'm across,
     how many planks to go, is my monkey nearly across, how long is the bridge]
  ask.winning:
    [am I winning, who's winning, are we winning, who is in front, who's ahead, who's in the lead, am I losing,
     are we going to win, who's losing, am I beating him, are we beating her, who is last, is he winning,
     who's doing best, did I win, did we win, who won, how are we doing, who's first, am I ahead, who's the furthest,
     who's going to win, are we losing, am I in the lead, am I in front, is she beating us, who's better,
     are we doing well, am I doing good, who's behind, is it a draw, have I won yet, are we beating the witch,
     is the witch winning, which mermaid is in front, will we get there first, are the parrots ahead,
     are the monkeys winning, how many have I got across, what's the score]
  ask.where:
    [where is she, where am I, where's mine, where did he go, what space is she on, which number am I on, where is it,
     where is everyone, where are we now, is she close to us, is she behind us, where have they got to,
     is anyone home, is he near me, who's at the start, am I at the start, what's in front of me,
     is she still at the start, where are they, where's she got to, where is he now, which space am I on,
     what number is she on, who's home, has anyone finished, where did I land, where are my ones,
     how near is she to me, where's the witch, what space is Daisy on, which space is Bubbles on, where has Coco gone,
     is the witch close, where are the mermaids, is Coco home, is there a bridge, where's my monkey,
     which plank am I on, where are the parrots, is my monkey safe, what plank is the parrot on,
     are my monkeys on the bridge, have I got any on the bridge, is there a parrot on the bridge,
     are any still at the start, who is on the blue planks, is anybody on orange two]
  ask.what:
    [what's that, what does that mean, what is it for, who is she, who is he, what does it do, how does it work,
     what happens if I land on it, what happens next if she gets there, how do you play, what are the rules,
     how do I win, tell me about her, what does she look like, is she nice, is he real, what do I have to do to win,
     who's Daisy, what's a wand for, how does the bridge work, what does the witch want,
     what happens if the witch gets us, can the witch use the bridge, is the witch a baddie, is Daisy nice,
     what colour is Coco, is the witch good or bad, what's a plank, what's leapfrog, what does run home mean,
     what happens if I get splashed, does the gator eat them, can monkeys swim]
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
     help me choose, tell me what to do, which one shall I choose, I don't know which one, what's the best move,
     I dunno, I'm not sure, what do you think, should I do it, any ideas, what should I say, which number is best,
     what's a good one to pick, who should I choose, which is the right one, what's the clever thing to do,
     should I say yes, which one would you pick, is that a good idea, which mermaid should go,
     who's the best one to swim, should we use the wand, which plank is best, what's a good plank to aim at,
     which monkey should I move, where should I roll]
  help:
    [I'm stuck, what do I say, what are the choices, can you help me, what can I pick, what do I do now]
  again:
    [what, say that again, I didn't hear you, what did you say, can you repeat that, tell me again,
     I wasn't listening, I forgot what you said, what were the names again, I missed that, come again]
  go back:
    [I didn't mean that one, I changed my mind, can I take that back, I picked the wrong one, undo that, do over]
  you choose:
    [you do it, you choose for me, any one, I don't mind, whichever, you decide which, anyone will do]
  slower:
    [you're talking too fast, talk more slowly, not so fast, say it slowly]
  faster:
    [talk quicker, go faster, you talk too slowly, get on with it]
  louder:
    [I can't hear you, speak up, it's too quiet, make it louder]
  quieter:
    [it's too noisy, you're too loud, don't shout, turn the sound down]
  join:
    [can my brother play, my friend wants a turn too, I want to join in, let my sister play, can mummy play too]
  what was that:
    [what's that noise, what was that sound, what's that music, what made that noise]
  yes:
    [yes lots, a hundred percent, can we please, oh yes please, yes yes yes, that would be great, I'd like that,
     yeah I want to, let's go for it, good thinking, I'm really really sure, yes that's what I said, thumbs up,
     yessir, okay let's do that, if you like, sure thing, yes I'm certain, I agree]
  no:
    [no I was only joking, no no no, no I don't want that, not on your life, I'd rather not, no that's wrong,
     thumbs down, I said no, nope not that, no not this time, that's a bad idea, I didn't mean to say that,
     not a chance, I don't think so]
  other:
    [give it back, that's mine, get off my chair, move over, you're sitting on my foot, stop poking me,
     leave me alone Sam, look at my drawing, look at this, look what I found, watch me do this,
     can I have a go of your toy, pass me the pen, you can have it after me, I had it first, no you did it,
     yes you did, no I didn't, I'm telling on you, say sorry, you smell, your breath stinks, did you burp,
     that tickles, don't touch that, put it in the box, pick up your socks, where did you put my shoes,
     where's the remote, where is my teddy, have you seen my hat, whose cup is this, what's your favourite animal Tom,
     do you like pizza, do you want some crisps, give us a bite, what's for pudding, can we watch cartoons later,
     let's build a den after, shall we go on the trampoline, let's play lego later, do you want to come to my party,
     I'm getting a bike for Christmas, it's my birthday next week, I'm going to be six, I'm five and a half,
     I can count to a hundred, my name starts with B, my tooth is wobbly, my tooth fell out, I've got new shoes,
     my hair clip came out, I've got a sticker, my socks have stripes, I like your dress, we're getting a puppy,
     my cat is called Fluffy, the dog is barking, the cat's on the table, get down Rex, good boy, there you go dolly,
     teddy wants a blanket, brum brum goes the car, I'm a dinosaur roar, I'm Spider-Man,
     the wheels on the bus go round and round, twinkle twinkle little star, baa baa black sheep,
     happy birthday to you, la la la la, a b c d e f g, it's raining outside, look it's snowing,
     there's a bird outside, is that the postman, is that the ice cream van, I can hear an aeroplane,
     the baby is asleep, the telly is on, grandma is coming on Sunday, daddy is making pancakes, mummy is at work,
     my dad has a big car, my nana has a budgie, we went to the park yesterday, I went swimming on Monday,
     we went to the zoo, we're going on holiday, I saw a cow, my teacher has a new baby, we did painting at school,
     Jack pushed in the line today, she's not my friend any more, Emma said her dad is a pilot,
     I came first at sports day, we played tag at playtime, we waited at the bus stop, I had cereal for breakfast,
     I don't like broccoli, I like ice cream, apples are red, I have two sisters, my brother is seven,
     I've got one of those at home, I've got a new toy, I've only got one biscuit, you've got more than me,
     my torch lights up, my jumper is soft, what are you doing Sam, shove up a bit, I dressed up for Halloween,
     I know a song about a frog, that's not how you draw it, you're doing it wrong Ben, my tower is taller than yours,
     don't knock it down, you broke my model, I need the blue crayon, it's under the sofa,
     he is going to see the elephant, she likes to read books, they are playing football, Tom has a red ball,
     the boy is in the garden, she can sing and dance, he lives in a big house, we have a lovely classroom,
     this is my family, I like the panda, there are three books on the desk, it is a nice day, she has long hair,
     he loves his little brother, Kate wants to be a nurse, we eat rice for lunch, I go to school by bus,
     what colour is your bag, how many pencils do you have, the sun is shining, he can draw a horse, look at the moon,
     it was a long time ago, he said nothing at all, they walked down the street, I think that is a good idea,
     she opened the door and went in, you have to be careful with money, that is what people say,
     we will see about that, daddy pushes me on the swing, my slime is stuck to the carpet,
     the sticker's stuck on my top, you've got a hole in your sock, you've got jam on your chin,
     I've got a plaster with stars on, my doll's arm came off, the wheel fell off my truck, I fell asleep in the car,
     my balloon popped, the pirate chopped his head off, I can do a forward roll, I can jump off the top step,
     I've got a fire engine, my teddy's poorly I'm the doctor, I've got a loose button, I've got a secret den,
     I've got a big red bus, I've got freckles, the dog ate my sandwich, my ice lolly melted,
     that show is funnier than this one, you're not allowed on my bed, we mustn't jump on the sofa,
     mum said we can have chips, stop copying me, that's my side of the couch, you be the baby and I'll be the mum,
     I'm taller than you, sharks have loads of teeth, my friend has a hamster, I lost my glove at the park,
     your hair's all sticking up, guess what I did today, I know how to whistle, the paint is still wet,
     can I borrow your rubber, whose turn is it on the tablet, the second drawer is mine, I was first in the line,
     I've got two pockets, I'm three years older than the baby, he ate the last biscuit,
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
     I thought that she had gone, I told him all about it, I could not think what to say,
     I shall never forget that day, I had a letter from my uncle, I have known her for many years,
     I put my arms round her neck, I am sure that he meant well, I would do anything for him, I am not a soldier,
     I want to be a vet when I grow up, I wish I could fly, I was glad to see them, I will tell you a story,
     I'll look after the baby, I did my best for them, I suppose you have heard the news, I think he was very brave,
     I heard a voice, we shall have a fine time, we are going there after lunch, we had supper with the neighbours,
     we need not tell anybody, you need a haircut, you are a clever girl, you must come and stay with us,
     you have been very good to me, you will be late for work, will you have another cup of coffee,
     won't you sit down, would you like some more cake, shall we ask them to dinner,
     she must be tired after her journey, he must have been hungry, they were both asleep, she talks in her dreams,
     he was afraid of nothing, she could not bear to look, he had hurt her pride, they were sorry for him,
     he was a happy man, she was angry with her sister, the mother kissed her son,
     father and daughter went home together, his mother was a cook, Anna can see the kitchen,
     Peter is in the bathroom, Lucy went to the bedroom, Bob likes tea, Jim is going to sleep,
     Mary drinks milk every day, what did he want with her, what was the matter with him, what is the good of that,
     what a fine house she had, what is his name, where is your house, where had she been all day,
     why did he not write, why should they care, who could have known, how did you meet him,
     if that is so then we must go, if he comes tell him to wait, in an hour it would be dark, with all my heart,
     by the side of the road, not a word was spoken, no one knew his name, never had she seen such a sight,
     of course he knew nothing of it, and so they were married, but he did not answer, then she began to laugh,
     so they went on their way, now I must tell you something, the second was much taller,
     the price of bread has gone up, the meeting is on Tuesday, police are looking for a white van,
     and now for the weather, I blow bubbles in the bath, we made a daisy chain, I had coco pops,
     I was a witch for Halloween, I have a mermaid doll, we went to the seaside, my nana has a parrot,
     we play leapfrog at school, pirates walk the plank, I have two bananas at home, I saw a monkey at the zoo]
  music louder:
    [I can't hear the music, make the music louder, turn up the music, the music is too quiet]
  music quieter:
    [the music is too loud, make the music softer, turn down the music, less music]
  music.off:
    [I don't like the music, I don't want music, no more music, make the music go away, switch the song off]
  music.on:
    [I want the music back, can we have music, put the music on again, where did the music go]
  open chest:
    [what's in my treasure chest, can I hear my treasures, play my sounds, show me my treasure,
     what treasure have I got, I want my treasure box, how many treasures do I have, open the treasure,
     let me hear my prizes]
  the places:
    [where are we going, where are we swimming to, which places do we go through, what comes after this place]
  how many wands:
    [do we have a wand, are there any wands left, have we still got a wand, how much magic have we got,
     have we got any magic, is that our last wand, is there another wand, how many have we got,
     have we used all the wands]
  mermaid.bubbles:
    [I'm Bubbles, I am Bubbles, I wanna be Bubbles]
  mermaid.daisy:
    [I'm Daisy, I am Daisy, I wanna be Daisy]
  mermaid.coco:
    [I'm Coco, I am Coco, I wanna be Coco]
  be a mermaid:
    [which mermaid am I, I'd like to be one of the mermaids, let me be a mermaid, I wanna be a mermaid too,
     can I have my own mermaid]
  which team:
    [am I the monkeys, which ones are mine, whose are the parrots, am I a monkey or a parrot, which end is mine]
stop, resume:
  lets play:
    [let's carry on a bit longer, I want to finish the game, I'm still playing, five more minutes,
     I haven't finished yet, back to the game]
sequel:
  play again:
    [let's win this time, we'll beat her next time, I want another try, lots more times, best of three,
     let's have a rematch, do it all over again]
spin:
  spin:
    [do a big spin, spin it really fast, flick the arrow, make the spinner go round, send it whizzing round,
     give it a push, let's see what I get, I want my go now, turn the wheel, make it go whoosh]
spin, wand:
  use a wand:
    [make the witch go backwards, magic the witch away, push the witch back a bit, cast a spell, do the magic,
     wave it at her, get the witch away from us]
wand:
  use a wand:
    [don't let the witch get her, quick do the spell, keep Coco safe, make the witch go back,
     we have to save the mermaid, don't let her be caught, scare the witch off, turn her into a frog]
  keep it:
    [keep it for later, save the wand for next time, don't use up our magic, we might need it later,
     put the wand away, let the witch have her, she can go back to the start]
swim:
  swim.danger:
    [don't let the witch catch her, get her away from the witch, the one the witch is chasing,
     don't let the witch get Coco, don't let the witch catch Daisy, don't let her get Bubbles,
     help the one in trouble, keep her safe from the witch]
  swim.home:
    [swim all the way to the island, let her finish, the one who can get there, make her reach the island,
     the one who's nearly there]
  swim.back:
    [the one that's furthest behind, help the slow one catch up, the one who's hardly moved,
     the one who's coming last, the one with the longest way to go]
  swim.wand:
    [pick up the magic stick, collect the wand, go and find the sparkly thing, I want to get more magic]
aim:
  aim.splash:
    [make him fall in, feed him to the gator, get him all wet, flip the plank he's standing on,
     let the gator have him]
split:
  plan.home:
    [let my monkey finish, carry the banana to the end, get to the other side, run all the way across,
     get off the bridge]
  plan.leapfrog:
    [bounce over his head, jump over the other monkey, do a big leap, go boing over him, do the frog jump]
  plan.safe:
    [keep my monkey dry, go where I won't get splashed, stay out of the water, stand where he can't get me,
     don't let the gator get me]
