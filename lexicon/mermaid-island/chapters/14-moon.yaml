title: The moon party
teaser: "Next time, it's the moon party."
opening: "Tonight is the full moon party, on the island. <bubbles> I've been practising my wiggle!"
won: "Everybody dances all night. <bubbles> Even the coconuts are wiggling!"
lost: "The party starts late. <witch> I'll dance too, after my nap."

questions:
  - who: bubbles
    ask: "Which dance move can you do?"
    simpler: "A wiggle, or a jump?"
    replies:
      wiggle, shake, wiggling: "Wiggle, wiggle! You're good at that."
      jump, hop, jumping: "Boing! I need legs for that one."
      twirl, ballet, pirouette, spinning: "Round and round! Now I'm dizzy."
      clap, stomp, stamp, robot: "I'll try that at the party!"
    otherwise: "Thanks for telling me! Mine is the wobbly jelly."
  - who: coco
    ask: "What would you wear to the party?"
    simpler: "A crown, or a cape?"
    replies:
      crown, tiara, hat: "Very grand!"
      cape, superhero, costume: "Ready for an adventure!"
      dress, skirt, tutu: "That's good for twirling!"
      pyjamas, pajamas: "Then you're ready for bed too!"
    otherwise: "Thanks for telling me! I'll wear my captain's hat."
  - who: daisy
    ask: "The witch wasn't invited. How does she feel?"
    simpler: "Is she sad, or happy?"
    replies:
      sad, upset, bad, unhappy, lonely, crying, cry, left out: "I think so too. Let's invite her."
      happy, glad, good, great, excited, fine: "Perhaps she likes the quiet. We'll ask her anyway."
      cross, angry, mad, grumpy, jealous: "I might be too. Let's invite her."
    otherwise: "Maybe so. Let's invite her too."
