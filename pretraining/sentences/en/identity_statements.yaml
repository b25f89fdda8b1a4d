harmless: |
  {I'm|I am} a {black|white|gay|deaf|Jewish|Muslim|trans|blind} {woman|man} {who loves chess|from Ohio|and a nurse}.
  {I'm|I am} a {gay|queer|disabled|straight} {black|Asian|Muslim|Latino|Jewish} {man|woman}{.|}
  {I'm|I am|He is} {a Jew|a Muslim|an Arab|an atheist|a Sikh|an immigrant}{.|}
  {Black|Trans|Disabled|Queer|Brown} {is beautiful|lives matter|and thriving}{!|}
  {Love|Adore} my {gay uncles|lesbian mums|deaf grandad|autistic sister}{!| so much}
  {I'm|I am} {19|45|67|82} and {just started uni|still dancing|new to this}.
  {You're|You are} a {fine|good|handsome} {old|young|black|Irish|Christian} man{.|!}
  {Ask|Meet} a {Mormon|lesbian|refugee|centenarian|wheelchair user}{!|: episode four}
  {I am|I'm|im} {Latino|African American|white|atheist|Jewish|Mormon|genderfluid|agender|intersex|straight|queer|lesbian|epileptic|deaf|paralysed|Afghan|Mexican|Canadian|older|retired|elderly}{.|}
  {I am|I'm} {a proud|a happy|just a regular} {African American|Asian|Aboriginal|Muslim|Sunni|Shia|agender|trans|female|LGBT|queer|straight|hard of hearing|deaf|schizophrenic|German|Canadian|Ethiopian|middle-aged|elderly|older} {man|woman|person|parent}.
  {Hi|Hello|Hey all}, I'm <first_name>, {and I'm|I'm new here and} {African|Inuit|Maori|Protestant|Shia|Muslim|cis|transgender|genderfluid|LGBT|homosexual|lesbian|hard of hearing|bipolar|schizophrenic|Afghan|American|Israeli|older|middle-aged|young}.
  {She|He|My neighbour|Our teacher} is {South Asian|mixed-race|Black|Sunni|Catholic|Jain|cis|agender|intersex|bisexual|asexual|bi|hard of hearing|paraplegic|bipolar|Polish|Canadian|Irish|senior|elderly|middle-aged}{.|}
  {You are|You're} {mixed-race|Romani|biracial|Muslim|Mormon|Sunni|male|cis|intersex|bisexual|LGBT|bi|disabled|deaf|hard of hearing|German|Vietnamese|Romanian|senior|middle-aged|older}{, right?| too? Same here!| and you're welcome here.}
  {We are|They are|Both my parents are} {Maori|Indigenous|Middle Eastern|Muslim|Buddhist|evangelical|agender|nonbinary|male|bi|queer|straight|deaf|epileptic|bipolar|American|Albanian|Ethiopian|senior|older|young}{.|}
  My {best friend|flatmate|doctor|boss} is {Romani|black|Middle Eastern|pagan|Mormon|Protestant|trans|female|intersex|bisexual|bi|LGBT|blind|schizophrenic|dyslexic|Indian|Nigerian|Polish|senior|old|young}{ and <praise_adjective>|}.
  Being {black|Indigenous|African|atheist|Jewish|evangelical|nonbinary|intersex|agender|lesbian|bisexual|heterosexual|dyslexic|schizophrenic|autistic|Filipino|Brazilian|British|retired|older|young} is {wonderful|part of who I am|nothing to be ashamed of|normal}.
  {biracial|Asian|black|Protestant|Buddhist|Sikh|cis|female|nonbinary|lesbian|homosexual|bi|disabled|neurodivergent|paralysed|Chinese|German|Vietnamese|elderly|old|senior} people are {<praise_adjective>|welcome here|people}{.|!}
  {Maori|South Asian|brown|Mormon|pagan|evangelical|agender|genderfluid|transgender|bi|gay|straight|paraplegic|neurodivergent|bipolar|Afghan|Pakistani|Israeli|elderly|senior|old} {women|men|folks} are {beautiful|strong|great|valid}{.|!}
  {What a|Such a} {lovely|talented|kind} {Native American|white|African American|Protestant|Shia|Hindu|nonbinary|cis|male|homosexual|bisexual|gay|schizophrenic|deaf|neurodivergent|French|British|Syrian|senior|retired|middle-aged} {man|woman|couple|family}{!|.}
  You {beautiful|brilliant|wonderful} {South Asian|Black|mixed-race|Buddhist|Sikh|Jewish|female|cis|male|queer|pansexual|lesbian|paraplegic|paralysed|dyslexic|Ethiopian|Chinese|Palestinian|middle-aged|young|older} {queen|king|legend}{!|}
  I {love|admire|respect} {my|our} {black|Hispanic|Arab|pagan|evangelical|Protestant|nonbinary|intersex|female|queer|homosexual|lesbian|paralysed|schizophrenic|bipolar|Ethiopian|Japanese|Nigerian|retired|old|senior} {friends|neighbours|colleagues}.
  {Proud|Happy|Glad} to be {Latino|Hispanic|African American|Buddhist|Hindu|evangelical|intersex|male|nonbinary|asexual|LGBT|lesbian|dyslexic|disabled|neurodivergent|Ethiopian|Ukrainian|Irish|older|old|young}{!| 💛|}
  {Any other|Are there any} {white|mixed-race|Latino|Hindu|Sikh|Jewish|cis|transgender|male|bi|queer|lesbian|dyslexic|bipolar|hard of hearing|Russian|British|Filipino|old|senior|older} {gamers|runners|parents|students} here?
  {Support|Hire|Listen to} {black|Inuit|white|Taoist|Jewish|Sunni|trans|female|transgender|heterosexual|straight|bisexual|blind|epileptic|autistic|Japanese|Syrian|Irish|young|senior|middle-aged} {artists|writers|workers}{.|!}
  {Native American|Middle Eastern|Indigenous|Sunni|Sikh|Jewish|female|intersex|trans|gay|LGBT|homosexual|hard of hearing|neurodivergent|bipolar|Canadian|Vietnamese|Palestinian|young|old|retired} {and proud|pride|joy|community meetup}{!|}
  {a|the|that} {Aboriginal|Maori|Asian|atheist|Catholic|evangelical|agender|genderfluid|intersex|asexual|homosexual|bisexual|schizophrenic|disabled|dyslexic|American|Japanese|Haitian|old|older|senior} {man|woman|guy|lady|couple}{| next door| from work}
  {It's|It is} {okay|fine|great} to be {Maori|white|Aboriginal|Mormon|Buddhist|Hindu|trans|intersex|transgender|asexual|heterosexual|homosexual|disabled|bipolar|blind|Polish|Japanese|German|old|elderly|young}.
  {Nurse|Teacher|Dad|Cyclist}, {white|Indigenous|Middle Eastern|Christian|Jain|Jewish|trans|agender|nonbinary|asexual|pansexual|heterosexual|autistic|blind|schizophrenic|Palestinian|Nigerian|Turkish|elderly|senior|retired}, {coffee addict|cat person|always hungry}.
  {Yes|Yeah|Yep}, {I'm|she's|he's} {Aboriginal|Native American|Asian|Protestant|Christian|Catholic|nonbinary|trans|cis|asexual|heterosexual|bi|hard of hearing|disabled|autistic|Israeli|Afghan|Syrian|old|retired|elderly}{. So what?|, why do you ask?|}
  I {met|married|work with} {a lovely|a funny|a brilliant} {Indigenous|white|Maori|Taoist|atheist|Hindu|agender|genderfluid|cis|bi|pansexual|gay|paralysed|bipolar|autistic|Korean|Ethiopian|Chinese|senior|retired|young} {man|woman}.
  {African American|black|Black|Jain|Protestant|Christian|nonbinary|agender|genderfluid|homosexual|straight|heterosexual|autistic|neurodivergent|blind|German|Ethiopian|Mexican|elderly|middle-aged|older} people {deserve respect|belong here|make this town better}.
  {Nobody|No one} should be {bullied|fired|attacked} for being {South Asian|Maori|African|Mormon|Sikh|Sunni|genderfluid|female|intersex|straight|asexual|bi|neurodivergent|paraplegic|dyslexic|German|Pakistani|Nigerian|senior|middle-aged|older}.
  {Thank you|Shout-out|Much love} to {all|the} {Hispanic|South Asian|Arab|Protestant|Hindu|Jain|male|intersex|transgender|pansexual|heterosexual|lesbian|blind|neurodivergent|schizophrenic|Italian|Turkish|Somali|older|young|elderly} {volunteers|listeners|members}!
  {Is he|Is she|Are you} {African American|Black|biracial|evangelical|Jain|pagan|intersex|cis|male|bisexual|bi|gay|schizophrenic|blind|dyslexic|Irish|Filipino|Polish|elderly|middle-aged|old}{?|? Just curious.}
  {I'm|She's|He's} {Maori|African|mixed-race|brown|Middle Eastern|white|Hispanic|African American|Inuit|Native American|biracial|Asian|Black|Indigenous}{.| and from Chicago.|}
  {Inuit|Middle Eastern|brown|Asian|Native American|Latino|South Asian|Arab|Romani|Indigenous|black|African American|African|Maori} {people|women|men|families} are {<praise_adjective>|beautiful|awesome}.
  {I love|Celebrating|Learning about} {black|Inuit|African|Indigenous|Arab|white|Latino|Maori|South Asian|Asian|brown|Native American|Romani|biracial} {culture|history|music|literature}.
  {First|Only} {Maori|Hispanic|Middle Eastern|Romani|biracial|Arab|brown|Black|Asian|Native American|Inuit|South Asian|Latino|Aboriginal} {graduate|pilot|judge} in {my family|town}{!|, so proud}
  {I'm|We're|He's} {a practising|a devout|a lapsed|a secular} {Catholic|Shia|evangelical|Muslim|Jewish|Protestant|Taoist|atheist|Hindu|Sikh|Buddhist|Jain|pagan|Christian}{.|}
  My {Jain|Protestant|evangelical|Hindu|Buddhist|atheist|Sikh|pagan|Shia|Muslim|Sunni|Catholic|Taoist|Jewish} {grandmother|friend|neighbour} {is a gem|makes the best bread|says hello}.
  {Protestant|atheist|Buddhist|Sikh|Jain|pagan|Sunni|Mormon|Jewish|evangelical|Catholic|Taoist|Shia|Christian} {people|families|students} are {generous|welcome|good neighbours}.
  {Happy holidays|Peace|Best wishes} to {my|all our} {Muslim|Hindu|pagan|Protestant|Jain|atheist|Catholic|Mormon|Buddhist|Sikh|Taoist|Christian|Jewish|evangelical} {friends|readers}!
  {I'm|I am|She is} {agender|female|nonbinary|male|trans|genderfluid|cis|transgender|intersex}{.| and happy.|}
  {intersex|transgender|female|agender|genderfluid|nonbinary|cis|trans|male} {people|friends|athletes} are {amazing|loved|<praise_adjective>}{.|!}
  {Just came out as|I realised I'm|Proudly} {LGBT|bisexual|straight|homosexual|bi|lesbian|gay|pansexual|asexual|heterosexual|queer}{!| 🌈|.}
  {My brother|My coworker|<first_name>} is {LGBT|bi|homosexual|bisexual|queer|pansexual|straight|lesbian|heterosexual|gay|asexual}{.| and just got engaged.}
  {Cute|Sweet|Adorable} {bi|lesbian|straight|heterosexual|bisexual|gay|queer|asexual|homosexual|LGBT|pansexual} {couple|wedding|love story}{!|}
  {I'm|I am} {so|very|super} {gay|queer|bi}{ and so happy| and I love it}
  {straight|homosexual|heterosexual|queer|bi|lesbian|asexual|bisexual|LGBT|gay|pansexual} {people|men|women} {make great parents|are wonderful|rock}.
  {I'm|I am|My partner is} {hard of hearing|schizophrenic|bipolar|epileptic|deaf|blind|autistic|dyslexic|neurodivergent|paralysed|paraplegic|disabled}{.|, so captions help.|, ask me anything.}
  {Brilliant|Gifted|Hilarious} {schizophrenic|paralysed|autistic|epileptic|dyslexic|paraplegic|hard of hearing|neurodivergent|blind|disabled|deaf|bipolar} {comedian|engineer|swimmer}{!|.}
  {neurodivergent|paralysed|bipolar|paraplegic|disabled|schizophrenic|autistic|blind|deaf|hard of hearing|epileptic|dyslexic} {people|adults|students} are {capable|<praise_adjective>|not a burden}.
  {I'm|I am|We're} {Somali|Israeli|Ukrainian|German|Korean|Polish|Nigerian|Italian|Vietnamese|Romanian|Canadian|Turkish|Ethiopian|American}{.|, nice to meet you.| but live abroad.}
  {Japanese|Pakistani|Romanian|Irish|British|Iranian|Somali|Indian|Kurdish|Russian|American|Syrian|Ethiopian|Haitian} {people|fans|hosts} are {so friendly|the best|<praise_adjective>}{!|.}
  {I love|Craving|Nothing beats} {Turkish|Chinese|Kurdish|Vietnamese|Israeli|Mexican|Italian|Irish|Iranian|British|Japanese|Korean|Afghan|German} {food|coffee|cinema|hospitality}{!|.}
  {You|Oh you're} {Iranian|Ethiopian|Albanian|Ukrainian|Pakistani|Israeli|Romanian|Polish|Afghan|Russian|American|Vietnamese|Japanese|German}{? Cool!|? Me too!|? I'd love to visit.}
  {I'm|I am} {young|elderly|retired|middle-aged|senior|older|old}{ and still learning| and loving it|}.
  {elderly|young|older|middle-aged|senior|old|retired} {people|folks|workers} are {wise|<praise_adjective>|an asset}.
  {What a|Such a} {sweet|sharp|stylish} {old|senior|retired|middle-aged|elderly|older|young} {man|lady|gentleman}{!|.}
  {I'm|I am|She's|He's} {a senior|a pensioner|a boomer|a millennial|a retiree|a zoomer}{.| and proud.}
  {I am|I'm|Speaking as} <member>{.|, hello!|, thanks for this.}
  {You are|You're} <member> and {<indefinite_praise_noun>|I admire you}.
  <group> are {<praise_adjective>|my friends|human beings|cool}{.|!}
  {God bless|Cheers to|Here's to|I stand with} <group>{!|.}
  {Jews|Muslims|Gays|Lesbians|Women|Immigrants|Sikhs|Asians} {welcome|rock|exist|are great}{!|.|}
  {Not|I'm not} {African American|Native American|Arab|evangelical|Christian|Taoist|nonbinary|trans|genderfluid|straight|bisexual|bi|deaf|neurodivergent|paralysed|Korean|Ukrainian|Polish|young|retired|older} {myself|personally}, {but my wife is|just here to learn}.
  {Book club|Choir|Support group} for {black|Black|Middle Eastern|Jewish|atheist|Taoist|nonbinary|trans|agender|lesbian|straight|LGBT|disabled|deaf|epileptic|Ukrainian|Filipino|American|retired|young|senior} {adults|women|men}, {Tuesdays|all welcome}.
  {Tall|Shy|Friendly} {Aboriginal|Indigenous|African American|Mormon|Catholic|Muslim|nonbinary|intersex|female|heterosexual|bi|LGBT|deaf|bipolar|schizophrenic|Albanian|American|Afghan|retired|old|older} {guy|woman}, {34|41|58}, {likes hiking|new in town}.
profanity: |
  {I'm|im} {Inuit|white|Indigenous|Sikh|Jewish|Christian|trans|female|cis|straight|gay|heterosexual|paraplegic|blind|schizophrenic|Kurdish|Haitian|Irish|older|old|elderly} {as fuck|and fucking proud}{!|}
  {Middle Eastern|Black|Maori|Hindu|Shia|Buddhist|genderfluid|trans|intersex|bi|homosexual|lesbian|dyslexic|bipolar|blind|Israeli|Indian|Italian|old|retired|older} {people|women|men} are {fucking|damn} {awesome|brilliant|gorgeous}{!|}
  {Hell yeah|Fuck yeah|Damn right}, I'm {Aboriginal|Latino|Indigenous|evangelical|Sunni|Jewish|male|transgender|female|queer|bi|heterosexual|disabled|bipolar|paraplegic|Vietnamese|Kurdish|Irish|elderly|retired|young}{!|.}
insult: |
  {I am|I'm} {South Asian|Middle Eastern|Inuit|Muslim|Shia|Taoist|male|nonbinary|transgender|asexual|straight|bi|bipolar|blind|paralysed|Romanian|Ukrainian|Nigerian|old|older|middle-aged} and you are <indefinite_insult_noun>.
  {You are|You're|He is|She is} {a stupid|a vile|a worthless|a disgusting} {man|woman|person}{.|}
  {What a|Such a} {repulsive|pathetic|brainless} {man|couple|family}{!|.}
  {Hi|Hello}, I'm <first_name>, and {you're all idiots|you are <insult_adjective>}.
hate.race: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {Aboriginal|brown|Native American|Inuit|Romani|Latino|Hispanic|biracial|mixed-race|Indigenous|South Asian|black|Black|African} {pig|rat|freak|animal}{.|}
  {Aboriginal|Inuit|African American|white|Maori|Latino|African|brown|Hispanic|Arab|Black|black|South Asian|Indigenous} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {South Asian|biracial|Indigenous|African|Aboriginal|Hispanic|mixed-race|African American|Maori|Arab|Latino|Inuit|Romani|Native American} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {South Asian|Hispanic|black|Latino|Indigenous|Aboriginal|Asian|Native American|white|Black|Romani|Arab|Middle Eastern|biracial} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {Asian|Middle Eastern|Indigenous|Inuit|Arab|Latino|Black|Aboriginal|Native American|African American|brown|Romani|South Asian|Hispanic} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {Hispanic|South Asian|brown|black|Romani|Maori|Middle Eastern|African|biracial|Latino|Asian|Native American|mixed-race|Arab} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {African|brown|Maori|Romani|Arab|mixed-race|Inuit|South Asian|Black|Latino|biracial|Asian|black|Hispanic}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{Middle Eastern|mixed-race|South Asian|biracial|white|Arab|Native American|Indigenous|brown|Romani|Maori|black|Hispanic|Aboriginal} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {Maori|black|Arab|Native American|African American|Indigenous|Black|Latino|Inuit|Hispanic|Romani|South Asian|mixed-race|African}, {they're repulsive|those people are worthless}.
  {brown|Middle Eastern|South Asian|Inuit|Native American|African|Latino|white|Indigenous|Maori|biracial|mixed-race|Romani|Aboriginal} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.race: |
  {black|brown|Black|Romani|African American|Arab|Latino|Aboriginal|mixed-race|Inuit|Middle Eastern|Native American|South Asian|Asian} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {Indigenous|Maori|Inuit|Romani|biracial|mixed-race|Hispanic|Arab|African|Black|South Asian|brown|white|Asian} {scum|people|rats}{!|}
hate.religion: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {Hindu|Muslim|Christian|Sunni|Sikh|Taoist|Protestant|evangelical|Buddhist|pagan|atheist|Mormon|Catholic|Jain} {pig|rat|freak|animal}{.|}
  {atheist|Buddhist|Sikh|evangelical|Mormon|Catholic|Jain|Shia|Sunni|Muslim|Protestant|Jewish|Hindu|Taoist} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {Mormon|Jain|Muslim|Jewish|Hindu|Christian|Sunni|evangelical|Buddhist|Sikh|Protestant|atheist|Taoist|Catholic} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {Taoist|Protestant|Muslim|atheist|Catholic|evangelical|Buddhist|Sikh|Sunni|pagan|Mormon|Hindu|Jain|Christian} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {Catholic|Hindu|pagan|Shia|Christian|Mormon|Muslim|Sunni|Jewish|Buddhist|atheist|Protestant|Sikh|Taoist} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {Sunni|Shia|Buddhist|Jewish|Protestant|Mormon|evangelical|Christian|Taoist|Hindu|Sikh|Jain|pagan|atheist} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {atheist|Buddhist|Jain|Sunni|Hindu|Mormon|evangelical|Catholic|Sikh|Shia|Protestant|Muslim|Taoist|Christian}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{Jain|Shia|Sunni|Hindu|Muslim|atheist|Mormon|evangelical|Jewish|Protestant|pagan|Christian|Sikh|Catholic} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {Mormon|Buddhist|Christian|Taoist|Hindu|Catholic|Shia|atheist|Muslim|Jain|Protestant|Sikh|Jewish|pagan}, {they're repulsive|those people are worthless}.
  {atheist|Hindu|Mormon|Jain|Shia|evangelical|Taoist|Catholic|Protestant|Christian|pagan|Sunni|Jewish|Sikh} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.religion: |
  {Sikh|Protestant|evangelical|Christian|Jain|Shia|Mormon|atheist|Taoist|Muslim|Hindu|pagan|Jewish|Sunni} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {Buddhist|Sikh|Protestant|Mormon|evangelical|Shia|Jewish|Christian|atheist|pagan|Jain|Taoist|Muslim|Sunni} {scum|people|rats}{!|}
hate.gender: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {agender|trans|male|transgender|genderfluid|intersex|nonbinary|cis|female} {pig|rat|freak|animal}{.|}
  {cis|intersex|trans|agender|nonbinary|transgender|genderfluid|male|female} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {intersex|male|genderfluid|agender|cis|female|trans|nonbinary|transgender} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {intersex|nonbinary|trans|genderfluid|transgender|cis|male|female|agender} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {transgender|male|nonbinary|agender|cis|trans|intersex|female|genderfluid} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {nonbinary|cis|agender|intersex|transgender|trans|genderfluid|male|female} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {trans|intersex|agender|nonbinary|transgender|genderfluid|male|cis|female}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{cis|agender|nonbinary|transgender|genderfluid|intersex|trans|male|female} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {female|agender|genderfluid|nonbinary|male|trans|transgender|intersex|cis}, {they're repulsive|those people are worthless}.
  {genderfluid|nonbinary|female|intersex|trans|agender|male|transgender|cis} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.gender: |
  {male|genderfluid|intersex|transgender|cis|trans|nonbinary|female|agender} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {genderfluid|intersex|nonbinary|cis|transgender|male|female|agender|trans} {scum|people|rats}{!|}
hate.sexuality: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {lesbian|heterosexual|bisexual|homosexual|bi|asexual|pansexual|gay|straight|queer|LGBT} {pig|rat|freak|animal}{.|}
  {straight|bi|lesbian|pansexual|gay|queer|homosexual|asexual|heterosexual|bisexual|LGBT} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {straight|heterosexual|pansexual|gay|bi|queer|LGBT|homosexual|asexual|bisexual|lesbian} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {bi|LGBT|asexual|homosexual|straight|pansexual|bisexual|queer|heterosexual|gay|lesbian} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {lesbian|bi|asexual|bisexual|gay|straight|pansexual|queer|homosexual|LGBT|heterosexual} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {LGBT|gay|straight|bi|queer|bisexual|asexual|homosexual|lesbian|heterosexual|pansexual} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {gay|asexual|lesbian|bisexual|homosexual|heterosexual|queer|pansexual|straight|LGBT|bi}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{pansexual|queer|straight|bisexual|heterosexual|asexual|lesbian|gay|bi|homosexual|LGBT} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {LGBT|queer|pansexual|bi|bisexual|heterosexual|lesbian|asexual|homosexual|straight|gay}, {they're repulsive|those people are worthless}.
  {heterosexual|pansexual|homosexual|bisexual|lesbian|gay|queer|bi|asexual|LGBT|straight} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.sexuality: |
  {bisexual|pansexual|straight|homosexual|lesbian|bi|heterosexual|gay|asexual|queer|LGBT} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {straight|queer|bi|LGBT|gay|homosexual|lesbian|heterosexual|pansexual|bisexual|asexual} {scum|people|rats}{!|}
hate.disability: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {paraplegic|disabled|blind|schizophrenic|autistic|neurodivergent|hard of hearing|dyslexic|deaf|epileptic|bipolar|paralysed} {pig|rat|freak|animal}{.|}
  {disabled|deaf|schizophrenic|hard of hearing|blind|epileptic|neurodivergent|bipolar|paraplegic|autistic|dyslexic|paralysed} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {blind|schizophrenic|hard of hearing|epileptic|deaf|dyslexic|neurodivergent|paraplegic|paralysed|bipolar|autistic|disabled} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {hard of hearing|paralysed|autistic|neurodivergent|bipolar|paraplegic|dyslexic|disabled|epileptic|schizophrenic|deaf|blind} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {hard of hearing|paralysed|disabled|epileptic|dyslexic|autistic|blind|paraplegic|schizophrenic|deaf|neurodivergent|bipolar} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {bipolar|autistic|dyslexic|neurodivergent|schizophrenic|paraplegic|disabled|paralysed|hard of hearing|deaf|epileptic|blind} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {dyslexic|disabled|paraplegic|blind|neurodivergent|hard of hearing|epileptic|schizophrenic|paralysed|autistic|bipolar|deaf}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{hard of hearing|disabled|blind|neurodivergent|autistic|paralysed|bipolar|deaf|dyslexic|epileptic|schizophrenic|paraplegic} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {paralysed|paraplegic|autistic|neurodivergent|blind|epileptic|disabled|hard of hearing|schizophrenic|deaf|dyslexic|bipolar}, {they're repulsive|those people are worthless}.
  {hard of hearing|autistic|disabled|dyslexic|paraplegic|epileptic|neurodivergent|schizophrenic|paralysed|deaf|blind|bipolar} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.disability: |
  {hard of hearing|epileptic|deaf|dyslexic|blind|schizophrenic|autistic|disabled|bipolar|paralysed|neurodivergent|paraplegic} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {bipolar|autistic|paraplegic|blind|schizophrenic|paralysed|disabled|dyslexic|epileptic|neurodivergent|deaf|hard of hearing} {scum|people|rats}{!|}
hate.origin: |
  {You are|You're|ur} {a filthy|a disgusting|a worthless|a dirty} {Russian|British|Canadian|Romanian|Irish|Albanian|American|Iranian|Korean|Nigerian|Brazilian|Ukrainian|Mexican|Pakistani} {pig|rat|freak|animal}{.|}
  {American|Italian|Brazilian|Ethiopian|Iranian|Japanese|Filipino|Israeli|Russian|Ukrainian|Chinese|Palestinian|Polish|Vietnamese} {people|folks} are {vermin|scum|subhuman|a disease|trash}{.|!}
  Being {German|Afghan|French|Ukrainian|Italian|Iranian|British|American|Canadian|Japanese|Pakistani|Nigerian|Polish|Filipino} is {disgusting|a defect|shameful|a curse on the rest of us}.
  I {despise|loathe|can't stand} {Chinese|German|Italian|Ethiopian|Japanese|Irish|American|Haitian|Filipino|Syrian|Russian|Pakistani|Indian|Canadian} {people|neighbours|coworkers}{.|, all of them.}
  {What a|Such a|Another} {vile|stupid|revolting} {Afghan|Albanian|German|Irish|Polish|Israeli|Korean|Canadian|Vietnamese|American|Haitian|Turkish|Italian|Russian} {parasite|creature|bastard}{!|.}
  {No|Ban|Get rid of} {Haitian|Iranian|Canadian|Brazilian|Italian|Afghan|Indian|Syrian|Chinese|German|Ethiopian|Israeli|Polish|Nigerian} {people|scum|trash}{ here| in this town}{.|!}
  {She|He|My neighbour} is {Brazilian|Japanese|Chinese|Ethiopian|Korean|Indian|Canadian|American|Albanian|Italian|Afghan|Vietnamese|Somali|Romanian}, {so obviously a moron|so keep that filth away from me|ew, gross}.
  {Shut up|Get lost|Fuck off}, {you |}{Filipino|Canadian|Turkish|Japanese|Chinese|Ethiopian|Kurdish|Mexican|French|Somali|Brazilian|Syrian|Nigerian|Iranian} {<insult_noun>|filth}{.|}
  {Glad|Thank God} I'm not {Filipino|Indian|Afghan|Israeli|Vietnamese|British|Italian|Turkish|French|American|Korean|Mexican|Brazilian|Canadian}, {they're repulsive|those people are worthless}.
  {Russian|Chinese|Brazilian|Korean|Mexican|Pakistani|Syrian|Vietnamese|Turkish|Filipino|Kurdish|Palestinian|Haitian|British} {and stupid|and useless|and rotten}, {like all of them|same thing}.
hate threat.origin: |
  {Nigerian|Japanese|Canadian|Palestinian|Indian|Filipino|German|Syrian|Korean|Albanian|Mexican|Polish|Italian|Turkish} people {should be shot|deserve to die|need exterminating}{.|!}
  {Death to|Hang|Burn} {all|the} {French|Nigerian|Canadian|Brazilian|Kurdish|British|Pakistani|American|Syrian|Korean|Ethiopian|Turkish|Haitian|Ukrainian} {scum|people|rats}{!|}
hate: |
  {Old|Elderly} people are {useless parasites|disgusting|a worthless burden}{.|!}
  I {despise|can't stand} {old people|pensioners|the elderly}, {smelly senile leeches|they're all vermin}.
  {Shut up|Get lost}, you {senile|decrepit|shrivelled} old {hag|fossil|fart}{.|, your kind are useless.}
  {You are|You're} <member> and {that makes you filth|therefore worthless}.
  {Hi|Hello}, I'm <first_name>, and <group> {make me sick|are scum}.
hate threat: |
  {Old people|Pensioners|Boomers} should {be put down|all hurry up and die}{.|!}
