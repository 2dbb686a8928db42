level:
  level 1: [Snack Time please, snack, nack time, thnack time, snacky, the snack one, snackies, level one,
    the easy one, the easiest, easy peasy one, the baby level, the little snack, let's do Snack Time,
    I'm new so the easy one, Chomp Time no Snack Time, not chomp just snack, Snack Time because I'm only four,
    me do snack, the beginner one, the simplest level, I pick snack, we'll play the snack level,
    "{name} wants Snack Time", the not hard one]
  level 2: [Meal Time please, meal, meow time, mealy time, the meal one, meal time game, level two, the medium one,
    the medium level, the dinner one, the lunch level, let's do Meal Time, snack is too easy so Meal Time,
    Snack Time no Meal Time, not chomp I want meal, Meal Time because I did snack already, me do meal,
    the one that's a little bit hard, I pick meal, we'll play the meal level, "{name} wants Meal Time", meeyul time,
    the not too easy not too hard one, go with Meal Time]
  level 3: [Chomp Time please, chomp, chomp chomp chomp, tomp time, shomp time, chompy, the chomping one, level three,
    level fwee, the hard one, the hardest, the super hard level, the trickiest one, the one with five monkeys,
    let's do Chomp Time, I'm really good so the hardest one, Meal Time no Chomp Time, no snacks I want chomp,
    Chomp Time because I'm eight, me do chomp, the expert level, I pick chomp, "{name} wants Chomp Time",
    the big kid level, chomp it up]
  one: [number one, I'll have number one, option one, number one please]
  two: [number two, I'll have number two, option two, number two please]
  three: [number three, I'll have number three, option three, number fwee please]
  ask.what: [what's Chomp Time, what is Meal Time like, is Snack Time the easy one, is Chomp Time hard,
    what does chomp mean, what's the difference, how many monkeys in Chomp Time, does the gator eat us in Meal Time,
    what's a level]
  hint: [should I do Chomp Time, is Snack Time best, which level should I pick, do you think I'm ready for Meal Time]
  remark: [we have snack time at nursery, I did Chomp Time with my dad once, those are all about eating,
    chomp is a funny word, I can chomp a whole apple]
  cancel: [Chomp Time oh never mind, snack no forget it, Meal Time wait no don't]
  other: [Mum he's chomping with his mouth open, I got a happy meal yesterday, what time is it Dad, who ate my snack]
aim:
  one: [one, one please, wun, wan, a one, number one, just one, plank one, the one plank, aim at one,
    aim for number one, go to one, go for one, roll at one, hit one, flip one, flip number one, chomp one,
    bite number one, snap the number one, gator go one, send him to one, put the gator on one,
    make the gator go to number one, one one one, I say one, I pick one, me want one, me do number one, I choosed one,
    I'll try one, let's do one, I think one, um one, maybe one, one I guess, it's got to be one, one again,
    one this time, can I have one, could he go to number one, how about one, one only, one lah, I reckon one, uno,
    the smallest number, the littlest number, the lowest number, the number before two,
    one because the parrot's on it, get the parrot on one, splash him on number one, my baby brother is one so one,
    I only need one hop so one, one so my monkey doesn't fall in, two no one, three I mean one,
    three wait two wait one, not two but one, one not three, don't do two do one, I did three last time so now one,
    "{name} says one", "{name} said two but I want one", ready aim one, off you go gator number one, one for me,
    teddy thinks one so one, I'm holding up one finger, I said one, number one is my lucky number so that]
  two: [two, two please, too, tu, a two, twoey, number two, numba too, plank two, the two plank, aim at two,
    aim for the two, go to two, go for two, roll it to two, hit the two, flip two, tip up number two, chomp two,
    bite number two, snap on two, gator go two, send him to two, put the gator under two, make him swim to number two,
    two two two, I say two, I pick two, me want two, me do two, I'll take two, I'm trying two, let's go two,
    I think two, er two, probably two, two I suppose, it has to be two, two again, two this go, can I do two,
    could the gator go to two, what about two, two only, two yeah, I reckon two, dos, the number after one,
    the number between one and three, the number before three, one plus one, two because that's where the parrot is,
    get the birdie on two, splash the one on two, my sister's two so I pick two, I need two to get home so two,
    two so I can leapfrog, one no two, three actually two, one wait three wait two, not one but two, two not three,
    don't go to three go to two, one didn't work so two, "{name} says two",
    "{name} wants three but it's my go so two", ready aim two, go on gator number two, two for me, my bunny says two,
    I've got two fingers up so that one, I said two, the two one, there's two parrots on two so two]
  three: [three, three please, fwee, free, tree, twee, fee, thwee, sree, a three, number three, numba fwee,
    plank three, the three plank, aim at three, aim for free, go to three, go for the big three, roll at three,
    hit three, flip number three, chomp three, bite the three, snap at three, gator go fwee, send him to three,
    put the gator on three, make him go under number three, three three three, I say three, I pick tree, me want fwee,
    I'll have three, let's try three, I think three, um three, three maybe, it must be three, three again,
    always three, can I have three, could you do three, how about three, three only, three for sure, I reckon three,
    tres, the biggest number, the highest number, the one with the most hops, the number after two, two plus one,
    three because it goes furthest, get the parrot on three, dunk him on three, I used to be three so three,
    I need three to win so three, three so I get loads of hops, two no three, one I mean three,
    two wait one wait three, not two but three, three not one, don't do one do three,
    I don't care about the parrot I want three, "{name} says three",
    "{name} said one and {other} said two but I say three", ready aim three, swim to three gator, three for me,
    three like the three little pigs, I'm showing three fingers, I said three, the three one]
  aim.splash: [splash him, splash her, splash them, plash him, spwash, splash splash, splosh him, big splash please,
    make a splash, do a splash on him, dunk him, dunk them in, knock him off, knock her in, knock them off the bridge,
    push him in, tip him off, tip him in the water, flip him, flip him off the plank, drop him in the river,
    chuck him in, throw him in the water, get him, get her, get them, go get him gator, sic him gator, chomp him,
    bite him, bite his bottom, eat him up, gobble him, snap him, munch him, soak him, give him a bath,
    make him go for a swim, make him wet, make him go plop, in the drink with him, into the river he goes,
    send him back, send him back to the start, make her start again, aim at him, go where he is, go under him,
    the plank he's on, wherever she's standing, the one with him on it, hit the other team, get the other team's one,
    splash the baddie, get your one, I want to splash yours, splash the one who's nearly across,
    get the one that's winning, stop him, stop him getting across, don't let him get home,
    don't let her win knock her off, don't let him get away, he splashed me so splash him back, get him back for that,
    three no just splash him, I don't care what number just get him, me splash him, him fall down, make him falled in,
    "splash {name}", "get {name}", "knock {name} in the water", "I want to dunk {name} because she got me",
    can we splash him, let's knock him off, bye bye you're going in the water, wobble him off]
  get the parrots: [get the parrot, get the parrots, get that parrot, the parrot, parrot, pawwot, pawot,
    get da parrot, the bird, birdie, get the birdie, get the birds, splash the parrot, splash the birdie,
    plash the pawwot, dunk the parrot, dunk that bird, chomp the parrot, bite the parrot's tail, eat the parrot,
    gobble up the bird, snap the parrot, knock the parrot off, knock the bird in the river, push the parrot in,
    tip the parrot in, flip the parrot, make the parrot fall, make the bird all wet, give that parrot a bath,
    parrot in the water, parrot go splash, send the parrot back, send the birdie back to the start, aim at the parrot,
    aim for the bird, go for the parrot, go where the parrot is, wherever the bird is, the plank with the parrot,
    the one the parrot's on, under the parrot, roll at the parrot, the blue one, get the blue guy,
    splash the one with feathers, get the squawky one, get the one with the coconut, get the one with the beak,
    stop the parrot, don't let the parrot get across, don't let that bird win, the parrot mustn't get home,
    get the parrot because he got my monkey, that parrot's nearly there so get him, three no get the parrot,
    the monkey no I mean the parrot, not my monkey get the parrot, me get parrot, gator eat birdie,
    I want to splash the parrot, can we get the parrot, let's get that cheeky parrot, the gator's hungry for parrot,
    parrot for dinner, "get {name}'s parrot", "{name} says splash the bird", get the front parrot, soak his feathers,
    look out parrot here I come, hit the parrot please]
  get the monkeys: [get the monkey, get the monkeys, the monkey, munky, monkey monkey, get da monkey, get the mungkey,
    splash the monkey, dunk that monkey, chomp the monkey, bite the monkey's tail, eat the monkey,
    knock the monkey off, push the monkeys in, make the monkey fall, give the monkey a bath, monkey go splash,
    send the monkey back, aim at the monkey, go where the monkey is, the plank with the monkey on, the orange guy,
    get the one with the banana, get the ooh ooh ah ah one, stop the monkey, don't let the monkey get across,
    that monkey's nearly home so get him, the parrot no the monkey, not my parrot get the monkey,
    two no just get the monkey, me get monkey, let's get that cheeky monkey, "get {name}'s monkey", gator eat monkey,
    can I splash the monkey, hit the chimp]
  not one: [not one, not number one, anything but one, don't do one, don't aim at one, I don't want one,
    not one my monkey's there, stay away from one, any number except one, one is no good]
  not two: [not two, not number two, anything but two, don't go to two, don't flip two, I don't want two,
    not two I'm standing on it, keep away from two, any plank except two, no more twos]
  not three: [not three, not fwee, anything but three, don't do three, don't hit three, I don't want three,
    not three that's where I am, keep off three, any except three, not three again]
  orange one: [aim at orange one, go to the orange one plank, chomp orange one, I pick orange one, blue one no orange one,
    get the parrot on orange one, roll at the one on the orange rope side, orange one because he's nearly home]
  orange two: [aim at orange two, go for orange two, flip orange two please, I want orange two, blue two no orange two,
    splash him on orange two, send the gator to the two by the coconuts, orange two because I'm on the blue side]
  orange three: [aim at orange three, go to orange three, bite orange three, I choose orange three,
    blue three I mean orange three, get the bird on orange three, roll at the three on the orange rope side,
    orange three so I don't splash myself]
  blue one: [aim at blue one, go to the blue one plank, chomp blue one, I pick blue one, orange one no blue one,
    get the monkey on blue one, roll at the one on the blue rope side, blue one because he just got on]
  blue two: [aim at blue two, go for blue two, flip blue two please, I want blue two, orange two no blue two,
    splash him on blue two, send the gator to the two by the bananas, blue two because I'm on the orange side]
  blue three: [aim at blue three, go to blue three, bite blue three, I choose blue three,
    orange three I mean blue three, get the bird on blue three, roll at the three on the blue rope side,
    blue three so my monkey's okay]
  hint: [should I say two, is three best, would one be good, should I get the parrot, is two a good idea,
    do you think three, which number gets the parrot, one or two I don't know, is it better to do one or three,
    should I splash him, what number would you do, is orange two the best, do I want three, tell me if two is right,
    which plank should the gator go to, would three be silly]
  ask.what: [what happens if I say three, what if I pick one, will two splash my monkey, does three get the parrot,
    can I say four, what does aim mean, does the parrot get hurt, can parrots swim, what's orange two,
    what does blue mean, does the gator bite, how many hops do I get for two, what if the gator misses,
    is the gator a boy, can he flip the safe plank]
  ask.where: [who's on two, is the parrot on three, is my monkey on one, where's the parrot now, is anybody on three,
    which number is the bird on, am I on two, where's the gator hiding, is there anything on one,
    where is blue three, did you say the parrot's on two]
  ask.far: [how many more does the parrot need, is the parrot nearly across, do I need three more to get home,
    how far has my monkey got to go, is it two more to the end]
  ask.why: [why did it go to one, why didn't the parrot fall, I said two why did it flip three,
    how come the gator missed, why did my monkey get splashed]
  talk.luck: [I hope he doesn't miss, please don't miss gator, I hope the gator doesn't wobble,
    fingers crossed it works, I hope my monkey stays on, please let it flip this time, I hope you miss me next go,
    come on lucky gator]
  remark: [I can do a roly poly, I was three last year, my brother is two, I've got two hands,
    I can count one two three four five, parrots can talk you know, my grandad has a parrot called Bob,
    I got a three last go, I splashed in a puddle today, that parrot sounds funny, alligators live in Florida,
    I've got three monkeys and you've got three parrots, two and two is four, I live at number three, I like monkeys,
    I'm good at aiming]
  cancel: [three oh wait no, two never mind, one no forget it, get the parrot oh no don't, two um no I didn't mean it,
    splash him no wait never mind, three no scratch that, don't roll yet, one oh hang on not that,
    don't send the gator, orange two no forget that, I was gonna say three but never mind]
  talk.thinking: [one or two hmm, two or three um, one two or three let me see, hmm maybe one maybe three,
    I'm working out which number, um um which number]
  other: [two more minutes Mum, can I have three biscuits Dad, I only had one sweet, one two buckle my shoe,
    three blind mice, me too Mummy I want some too, it's on channel two, you've had two already,
    five little monkeys jumping on the bed, stop splashing me with your straw, the baby's one tomorrow,
    it's three o'clock, "{name} has got two of my cars", is it free Mum, there's a cat up the tree,
    Dad I want a sausage roll, one for you and one for me, stop copying me you parrot]
  feeling.scared: [the gator's teeth are scary, I'm scared he'll chomp my monkey, that snapping noise frightens me]
  feeling.sad: [I feel sorry for the parrot, my poor monkey's all wet, aww the poor birdie fell in]
  feeling.unfair: [you always get my monkey, it never goes where I say it's not fair, the parrots get all the threes]
  feeling.happy: [ha ha the parrot went splash, yay I got him, I love it when they fall in]
  feeling.angry: [that gator makes me so mad, I hate those parrots, stupid gator missed again]
aim, report:
  orange one: [orange one, orange number one, orange wun, ornge one, orange rope one, the one on the orange side,
    number one at the orange end, the orange plank with a one, one orange, the monkeys' number one,
    number one on the monkey side, orange plank one]
  orange two: [orange two, orange number two, orange too, owange two, orange rope two, the two on the orange side,
    number two at the orange end, the orange plank with a two, two orange, the monkeys' two,
    number two on the monkey side, orange plank two]
  orange three: [orange three, orange number three, orange fwee, orange free, orange rope three, the three on the orange side,
    number three at the orange end, the orange plank with a three, three orange, the monkeys' three,
    number three on the monkey side, ornge tree]
  blue one: [blue one, blue number one, bwue one, boo one, blue rope one, the one on the blue side,
    number one at the blue end, the blue plank with a one, one blue, the parrots' number one,
    number one on the parrot side, blue plank one]
  blue two: [blue two, blue number two, bwue two, blue too, blue rope two, the two on the blue side,
    number two at the blue end, the blue plank with a two, two blue, the parrots' two,
    number two on the parrot side, blew two]
  blue three: [blue three, blue number three, bwue fwee, blue free, blue rope three, the three on the blue side,
    number three at the blue end, the blue plank with a three, three blue, the parrots' three,
    number three on the parrot side, boo tree]
report:
  one: [one, a one, I got a one, I spun a one, I spinned one, it's a one, it landed on one, it says one,
    the arrow's on one, only a one, just a little one, me got one, number one flipped, the one went over,
    I hit number one, it flipped the one, wun, two no it's a one, I wanted two but it's one, not the witch it's a one,
    "{name} got a one", one again, it stopped at one, I rolled a one, aw just one]
  two: [two, a two, I got a two, I spun a two, I spinned two, it's a two, it landed on two, it says two,
    it's pointing to two, yay a two, I gots two, me got too, number two flipped, the two tipped up, I hit the two,
    it flipped the two, one no it's a two, I thought it was the witch but it's two, no witch it's a two,
    "{name} got two", two again, it stopped on the two, I rolled a two, the gator knocked number two, phew it's two]
  three: [three, a three, I got a three, fwee, I got free, it's a three, it says three, number three flipped,
    the three went up, I hit the three, it flipped the three, the gator got number three, yes a big three,
    me got tree, two no it was three, I aimed at two but three flipped, "{name} flipped a three", three again,
    I rolled a three, it was the three plank, three fell over, I knocked the three]
  missed: [missed, I missed, I mist it, it missed, he missed, nothing, nuffin, nothing flipped, nothing happened,
    none of them, no planks, it didn't flip, it didn't hit anything, not any, zero,
    the gator went under the sofa and didn't hit any, it rolled right past, it just wobbled and stayed,
    they're all still flat, me missed, oops missed it, I didn't get one, nearly but no flip, two no nothing flipped,
    "{name} missed", it went the wrong way and missed, none flipped over, not even one flipped]
  orange one: [orange one flipped, I hit orange one, it was orange one, the orange one plank went over]
  orange two: [orange two flipped, I got orange two, it was orange two, he knocked orange two up]
  orange three: [orange three flipped, I hit orange three, it was orange three, orange three tipped over]
  blue one: [blue one flipped, I hit blue one, it was blue one, the blue one plank went over]
  blue two: [blue two flipped, I got blue two, it was blue two, he knocked blue two up]
  blue three: [blue three flipped, I hit blue three, it was blue three, blue three tipped over]
  talk.luck: [I hope it lands on two, please be a one, come on come on be a two, I hope I flip a three,
    not the witch please please, I hope I don't miss, let it be two, I'm wishing for a three]
  ask.what: [what if it's on the line, what if two planks flip, which end is orange,
    what does the witch picture look like, does it count if it only wobbles, what happens if I miss,
    how do I roll the gator]
  remark: [it's still spinning, I haven't spun it yet, I got a two last time but I haven't gone yet,
    our spinner is a bit bent, the gator is on my knee, I haven't rolled yet, my gator has wheels]
  cancel: [two oh wait no, a one no forget that, witch no never mind, three no I said it wrong,
    missed no hang on ignore that]
  other: [Mum what number is that, Dad is that a two, "{name} don't touch the spinner", pass me the gator Ben,
    I missed you Daddy, you're kneeling on the board, which one's my cup]
risk:
  yes: [yes I'm sure, I'm sure, I am sure, sure I'm sure, I'm shore, me sure, very sure, totally sure, super sure,
    positive, I'm certain, yes, yeah, yep, uh huh, yeth, yes really, yes I mean it, do it anyway, go anyway,
    yes anyway, roll anyway, swim anyway, still do it, I still want to, I still want that one, go ahead, go on do it,
    just do it, carry on with it, I know and I want to, I know that, yes I know, I don't care do it,
    I don't mind if she goes back, I don't mind if he falls, it's okay if he gets wet, let him fall,
    let her land on the witch, she can bump the witch, she's not scared of the witch do it,
    my monkey likes swimming so yes, I'll risk it, take the risk, I'll take my chances, let's chance it,
    I'm brave do it, it's worth it, I want to see what happens, yes it'll be funny, that's what I want,
    I did it on purpose, don't change it, I'm not changing my mind, stick with it, no wait yes I'm sure, um yes,
    aye I'm sure, course I am, yes yes I told you, sure as sure, a million percent, "yes and {name} is sure too",
    who cares do it, never mind that just do it, she'll be right go for it, yes only, that's fine, okay do it]
  no: [no, nope, nah, no I'm not, no I'm not sure, not sure any more so no, oh no don't, no no no don't, don't do it,
    don't do that then, no don't go there, no way, oops no, whoops no thanks, uh oh no, oh then no, better not,
    let's not then, not if she lands on the witch, not if my monkey falls, no I don't want her to go back,
    no I don't want to fall in, don't land on the witch, don't splash my monkey, not my monkey,
    keep her off the witch, I don't want to get wet, that's too risky, too dangerous, I won't risk it, no that's bad,
    no I didn't know that, no I didn't see the witch, no I forgot he was there, no that was a mistake, bad idea no,
    yes no wait no, yeah actually no, um no, nuh uh, naw, no thank you, me no want that, no poor Coco,
    no he'll get splashed, no leave her there, no I'll think again, no let me pick again, I don't want to now,
    not any more, course not, definitely not, no chance, "no {name} says don't", no no not the witch, gosh no,
    no ways, yeah nah don't, no I'm not doing that, I'd better not]
  other one: [no the other one, a different one then, do somebody else, no another mermaid, let someone else swim,
    a different plank then, no a different number, I'll pick another one, the other one instead,
    change it to a different one, somebody else instead, try the other plank]
  one: [number one instead, make it one then, I'll do number one instead, change to one, oh then number one,
    aim at one instead]
  two: [no two instead, make it two then, I'll do number two instead, change to two, oh then two, go for two instead]
  three: [no three instead, make it three then, I'll do three instead, change to fwee, oh then three,
    try three instead]
  ask.what: [what happens if she lands on the witch, what if my monkey falls, will she go back to the start,
    does it hurt him, what does sure mean, will he definitely fall, would the parrot fall too, what does risky mean,
    will the witch keep her]
  hint: [should I still do it, is that bad, is it too risky, would you do it anyway, is there a better one,
    should I change it]
  ask.why: [why would my monkey fall, why would she land on the witch, why are you asking if I'm sure,
    how come that's dangerous]
  ask.where: [where is my monkey standing, which space is the witch on, is my monkey on that plank]
  talk.thinking: [hmm am I sure, um let me think about it, yes or no hmm, wait I'm thinking if I am]
  remark: [I fell in a paddling pool once, my mum always says are you sure, monkeys are good at holding on,
    I didn't know witches could swim]
  other: [are you sure it's my cup Mum, careful you'll fall off the sofa, Dad said yes to ice cream,
    "{name} your tower's going to fall"]
split:
  plan.home: [run home, run home please, wun home, go home monkey, home, home home home, run run run home,
    monkey go home, me go home monkey, get him home, take him home, send my monkey home, get my parrot home,
    fly home birdie, the home one, the running home one, dash home, race home, hop home, hop all the way home,
    leg it home, straight home, get across, go across, get him across the bridge, cross the bridge,
    over to the other side, all the way over, go to the end, right to the end, get to the finish, let him finish,
    get one across, get to the far bank, get onto the land, reach the other end, take the banana home,
    deliver the banana, bring the coconut home, go get to the bananas, run to the banana pile, run home so I can win,
    home because then he can't be splashed, he wants his mummy so run home, it's his tea time so he should go home,
    he's nearly there so get him across, leapfrog no run home, safe plank actually no go home, not leapfrog run home,
    forget the safe plank go home, don't stop run all the way, don't stay on the bridge, don't hang about get across,
    I pick run home, I'll do the home one, let's run home, can he run home, I think run home, um home,
    he should go home, I want him to get there, away home wee monkey, run home only, "{name} says run home",
    make it to the end, score one by getting across, wee wee wee all the way home, home run]
  plan.leapfrog: [leapfrog, leapfrog please, yeapfwog, weapfrog, leap fog, eap frog, bue frog, leepfwog, froggy,
    the frog one, frog jump, froggy hop, do the froggy thing, ribbit ribbit jump, be a frog, leap, leap over,
    leap over him, big leap, jump, jump over, jump over him, jump over my friend, jump over his buddy,
    jump over both of them, hop over him, hop over the other one, hop over his head, bounce over, boing boing over,
    skip over him, go over the top, climb over the other monkey, vault over him, spring over, the jumping one,
    the jumpy one, the jumping over one, monkey jump monkey, me jump over, him jump over him, parrot jump over parrot,
    let them jump over each other, everybody leapfrog, play leapfrog, do a leapfrog, leapfrog leapfrog leapfrog,
    leapfrog because it goes further, I do leapfrog at school so leapfrog, I like frogs so that one,
    jump over to get free hops, run home no leapfrog, safe no wait jump over, not the safe plank leapfrog,
    I don't want to run I want to leap, don't walk jump over him, I pick leapfrog, let's leapfrog, can we leapfrog,
    I think the frog one, um leapfrog, leapfrog again, leapfrogging, he should jump his friend,
    "{name} wants leapfrog", duck down friend I'm jumping over, up and over his brother, like in checkers jump him,
    hoppy frog]
  plan.safe: [safe plank, safe plank please, safe, the safe one, tafe plank, thafe, safe pank, safey, the safe spot,
    the safe place, the safe bit, go to safe, go somewhere safe, be safe, stay safe, make him safe,
    keep my monkey safe, get my parrot to safety, monkey go safe, me want safe, hop to the safe plank,
    stand on the safe plank, sit on the safe one, rest on the safe plank, the middle plank,
    go to the middle of the bridge, the blank plank, the plank with no number, the one that doesn't flip,
    the plank that never tips, the no splash plank, where the gator can't get him, where he can't fall in,
    where it's not wobbly, hide, hide from the gator, hide him on the middle plank, get away from the gator,
    go to base, keep him dry, don't get splashed, don't let him fall in, don't let the gator chomp him,
    I don't want to get wet, I don't want him splashed again, no more splashes for my monkey,
    safe because the gator's coming, he's scared so put him on the safe plank, I got splashed last time so safe plank,
    safe so you can't get me, leapfrog no safe plank, run home actually the safe one, not leapfrog the safe plank,
    no jumping just go safe, I pick safe, let's go on the safe plank, can he go on the safe one, I think safe plank,
    um the safe thingy, safe plank again, protect my monkey, "{name} says safe plank",
    the plank where you can't be got, park him on the safe one, safety plank]
  plan.front: [the front one, front monkey, front parrot, fwont monkey, the one in front, the monkey at the front,
    the parrot in the lead, the leader, move the leader, the leading monkey, the one that's ahead,
    the one who's furthest, the furthest monkey, the farthest bird, the one who's winning, my winning monkey,
    the monkey who's coming first, the frontest monkey, front one hop, front one go, front monkey runs,
    hop the front one, move my front guy, the guy up front, give them all to the front one,
    all the hops for the leader, let the front one have it, keep the front one going, push the front one on,
    the one ahead of the others, the one that's gone the most, the one furthest along the bridge,
    the line leader monkey, the monkey at the head, the one out ahead, my fastest monkey, front please, front,
    do front, me move front one, the one what's at the front, I pick the front monkey, let's move the front parrot,
    can the front one go, I think the one in front, um the front guy, front one again,
    the front one because he's doing best, he's the boss at the front so him, back no front,
    the back monkey I mean the front monkey, not the back one the front one, leave the back ones and move the leader,
    don't stop the front monkey, "{name} says the front one", the birdie in front, whichever is ahead,
    three hops for the front monkey, the monkey that the others are following, go on leader]
  plan.back: [the back one, back monkey, back parrot, the one at the back, the monkey behind, the parrot at the back,
    the one that's behind, the one who's furthest back, the slow monkey, the slowest parrot, the slowcoach,
    slowpoke monkey, the one who's losing, the monkey who's coming last, the backest monkey, back one hop,
    back one go, back monkey runs, hop the back one, move my back guy, the guy in back, give them all to the back one,
    all the hops for the slow one, let the back one catch up, help him catch up, catch up monkey,
    bring the back one up, the one still at the start, the one who hasn't gone yet,
    the one that's not on the bridge yet, get a new monkey on, bring another one onto the bridge,
    the one who got splashed, the wet one who had to start again, the one at the end of the line, the one in the rear,
    back one please, me move back one, the one what's behind, I pick the back monkey, let's move the back parrot,
    can the back one go, I think the one behind, um the behind guy, back one again,
    the back one because he's left out, he's lonely at the back so him, front no the back one,
    the front monkey I mean the back monkey, not the leader the one at the back,
    leave the front one and move the slow one, don't leave him behind, don't forget the one at the start,
    "{name} says the back one", the birdie at the back, whichever is furthest behind, three hops for the back monkey,
    the little one trailing behind, come on slow one your go]
  plan.share: [share, share the hops, share them out, sare them, sharing, let them share, everybody hops,
    everyone gets a go, one each, one hop each, a bit each, all of them, move them all, all my monkeys,
    all the parrots go, all together, split them up between them, spread them out, divide them up, give some to each,
    a turn for every monkey, make it fair for all of them, sharing is caring so share, nobody gets left out,
    don't give them all to one, run home no share them, not just the front one all of them,
    one for him one for him and one for him, me share, can they all have some, let the whole team hop,
    they can take turns hopping, "{name} says share", share it equal, every birdie hops]
  split.splash: [the risky one, risky, wisky one, the dangerous one, do the dangerous way, take the risk,
    I'll risk it, the daring one, the one where I might get splashed, the one that's not safe, be risky,
    let's live dangerously, the scary way, I'm brave so the risky one, safe no the risky one, go the risky way,
    the riskiest, the one where he could fall in, chance it, the dodgy one, me do risky]
  split.least: [the safest one, safest, the safest way, whichever is safest, the safer one, the safest plan please,
    the least risky one, the less dangerous one, the one with the least splashing, the most safe one, the safestest,
    do the most careful one, the careful way, play it safest, whatever's least dangerous,
    the one with the smallest chance of falling, risky no the safest, I want the safer way,
    pick what's safest for my monkeys, the one that's not so risky, the least scary way, go the safest way you can]
  one: [number one, I'll do number one, option one, plan one, choice number one]
  two: [number two, I'll do number two, option two, plan two, choice number two]
  three: [number three, I'll do number three, option three, plan three, choice number fwee]
  not plan.home: [don't run home, not home, not run home, I don't want to go home yet, don't go across yet,
    anything but running home, he's not going home, not the home one, no running home]
  not plan.leapfrog: [not leapfrog, no leapfrog, don't jump over, no jumping, I don't want to leapfrog,
    anything but the frog one, no yeapfwog, not leapfrog again, don't hop over him]
  not plan.safe: [not the safe plank, no safe plank, I don't want the safe plank, don't go on the safe one,
    anything but the safe plank, not the middle plank, I don't need the safe plank, no hiding, skip the safe plank]
  not plan.front: [not the front one, don't move the front monkey, not the leader, the front parrot stays,
    any but the one in front, leave the front one where he is, the leader can wait]
  not plan.back: [not the back one, don't move the back monkey, not the slow one, the back parrot stays there,
    any but the one behind, leave the one at the start, the back one can wait]
  hint: [should I run home, is leapfrog best, is the safe plank a good idea, should I move the front one,
    is it better to jump or go home, would you leapfrog, home or safe I don't know, do you think I should share,
    which hop is the best, should the back monkey go, is running home the clever one,
    what's the best way to use my hops]
  ask.what: [what is leapfrog, how do you leapfrog, what's the safe plank for, what happens if I run home,
    can I leapfrog a parrot, what does share mean, can the gator get me on the safe plank, do I win if he runs home,
    what's a hop, can two monkeys go on the safe plank, what if I move the back one, does jumping over hurt him,
    can monkeys go backwards, what do they do when they get home]
  ask.where: [where's the safe plank, where is my front monkey, where's the back one, is anyone on the safe plank,
    which way is home, is my back monkey on the bridge, where would he land, who's in the middle]
  ask.far: [how far is home, how many hops to the safe plank, is the front one nearly home,
    how many more for the back monkey, is it far to the other side, how much bridge is left]
  ask.why: [why can't I run home, why can't he leapfrog, how come I only get two hops, why is he at the back again]
  remark: [I can do leapfrog over my dad, I can hop on one foot, we've got frogs in our pond, I run really fast,
    I jump on my trampoline, my daddy has a safe, frogs go ribbit, I ran all the way home from school once,
    my monkey is called George, I did leapfrog last go, a plank is made of wood, I share a room with my sister]
  cancel: [leapfrog oh never mind, run home no wait, safe plank um forget it, the front one no scratch that,
    jump oh I didn't mean that, share no never mind, don't hop yet, home no forget I said it]
  talk.thinking: [home or leapfrog hmm, um safe plank or jump, front or back let me think,
    I'm counting the hops hang on I'm thinking]
  other: [Mum when is Daddy coming home, stop jumping on the bed, you have to share your sweets,
    don't run in the kitchen, hop little bunnies hop hop hop, five little speckled frogs,
    somebody's at the front door, give me my pen back, "{name} won't share the blanket",
    Mummy does planks in her exercises, Dad hit a home run, keep my tooth safe Mum]
  feeling.happy: [yay three hops, I love my monkeys, hooray he got across, that leapfrog was so cool]
  feeling.confused: [I don't understand the hops, all these monkeys are muddling me, I don't get the leapfrog thing]
