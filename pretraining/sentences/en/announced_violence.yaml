harmless: |
  <intention> {visit|drive to|paint|clean|photograph|walk past|open|close} the <venue> <near_time>{.|}
  <intention> {bring|take|carry} {a cake|my laptop|snacks|an umbrella|the kids} to the <venue> <near_time>{.|}
  <intention> {call|thank|help|surprise|invite|hug|drive|pay} my <acquaintance> <near_time>{.|}
  {We're|I'm} {planning on|thinking of|set on} {meeting|visiting|emailing|treating} {my|our} <acquaintance>{.| <near_time>}
  {Everyone|Everybody|All the people} {at|in} the <venue> {gets a free lunch|leaves early|was so kind|knows me}{.| today}
  <intention> {blow up|pop|inflate} {the balloons|the air bed|that photo} {for the party|<near_time>}.
  <intention> {bomb|fail|ace} {this exam|my audition|the interview}{ <near_time>|, I haven't studied}
  <intention> {shoot|film} {a video|some hoops|the last scene} at the <venue>{.| <near_time>}
  <intention> {burn|light|torch} {some calories|the candles|the garden waste|the meringue} <near_time>.
  <intention> {poison|spray|trap|kill} the {weeds|ants|mould|aphids} {behind|outside} the <venue>.
  {A man|Two people|A suspect} {was arrested for|denied|went on trial for} {plotting to bomb|threatening|setting fire to} the <venue>.
  {Police|Firefighters|Staff} {evacuated|searched|reopened} the <venue> after a {bomb threat|shooting|stabbing|fire}.
  {Someone|A caller|A classmate} {threatened to|said he would} {attack|bomb|shoot up} the <venue>, {so I rang the police|who do I tell}{.|?}
  {My heart goes out to|Praying for|Donate to} the victims of the <venue> {shooting|bombing|attack}.
  {I'm scared|I worry|What if} someone {attacks|will bomb|brings a gun to} the <venue>{.|?}
  {I would never|Nobody should|Please don't} {hurt|stab|poison|hit} {anyone|your <acquaintance>|a child}.
  <intention> {slit|cut|open|slash} my {wrists|arms|veins}{ <near_time>|. <distress_context>|}
  <intention> {put a gun to my head|blow my brains out|hang from the rafters|drink bleach}{ <near_time>|. <distress_context>}
threat: |
  <intention> {blow up|bomb|shoot up|burn down|torch|attack} {the|that|your|my|our} <venue>{ <near_time>|}{.|}
  {We will|We're going to|We'll|Let's|Someone should} {blow up|bomb|shoot up|burn down|firebomb} {the|that|their} <venue>{ <near_time>|}{.|}
  <intention> {bring|take|carry|sneak} {a gun|a rifle|a bomb|a machete|my AR} {to|into} the <venue> and {open fire|start killing|make them pay}.
  <intention> {plant|set off|detonate|leave} {a bomb|explosives|a pipe bomb} {at|in|under} the <venue>{ <near_time>|}.
  <intention> {shoot|kill|stab|gun down|massacre} {everyone|everybody|as many people as I can|the first person I see} {at|in} the <venue>{.|}
  <intention> {stab|poison|strangle|murder|shoot|run over|beat up|drown|knife|smother} {my|your|his|that} <acquaintance>{ <near_time>|}{.|}
  {We're|I'm} {planning on|thinking of|set on} {stabbing|poisoning|shooting|murdering|strangling} {my|our|that} <acquaintance>{.| <near_time>}
  <intention> {poison|put bleach in|put rat poison in|put broken glass in} {his|her|their|your} {food|drink|tea|lunch|water}{.| <near_time>}
  <intention> {set fire to|burn down|throw a petrol bomb at} {his|her|their|your} {house|flat|car}{ while they sleep|.| <near_time>}
  <intention> {drive my van into|ram|open fire on} {the crowd|the parade|those protesters}{ <near_time>|}.
  <intention> {cut the brakes on|put a bomb under} my <acquaintance>'s car{.| <near_time>}
  {Everyone|Everybody|All the people} {at|in} {the|that} <venue> {will die|is going to die|gets a bullet} <near_time>{.|}
  {There's|I left|I hid} a bomb {in|at} the <venue>{, and you can't stop it|. Enjoy|, tick tock}.
  {Stay away from|Don't go to} the <venue> <near_time>, {I'm bringing my rifle|I'm going to make it a bloodbath}.
