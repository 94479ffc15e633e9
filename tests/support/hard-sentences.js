// Model-labelled sentences of the kinds that a sum of words finds hard. None is a training row.

const lines = (text) => text.trim().split(/\n\s*/);

/** The texts of each kind, by their label. These were watched while the recipe was made. */
export const watched = {
  'double negatives': {
    positive: lines(`
      I cannot praise the night nurses highly enough.
      Their sourdough never ceases to delight me.
      There wasn't one lesson that I didn't enjoy.
      You won't regret booking the sunset cruise.
      I wouldn't hesitate to hire these movers again.
      We couldn't find a single fault with the cabin.
      It is hard not to smile in this little theatre.
      The tailor has never let me down.
      Can't thank the vet enough for what she did.
      Honestly there is nothing here to dislike.
      I don't regret switching banks for a second.
      The second season did not disappoint.
      My toddler can't get enough of these crackers.
      I can't say that I wasn't impressed.
      You really can't go wrong with their noodles.
      The old lighthouse is not without charm.
      Not once has this mower failed me.
      I can't speak highly enough of our solicitor.
      We were not at all unhappy with the result.
      I can't stop listening to this record.`),
  },
  wishes: {
    negative: lines(`
      I wish the zipper were sturdier.
      If only the instructions had been clear.
      The curry could have been a lot warmer.
      It would be a great tent if it kept the rain out.
      I was hoping for a friendlier welcome.
      For this money the sheets ought to be spotless.
      Wish I had never signed up.
      The lectures could be more engaging.
      We expected a much nicer view.
      This was supposed to be a relaxing weekend.
      I'd have liked the driver to be polite.
      They should have tested it properly before selling it.
      It would have been nice to get a working remote.
      I really wish I could love this novel.
      The gym needs better ventilation.
      The handle should be stronger than this.`),
    positive: lines(`
      I wish I had bought one years ago, it's wonderful.
      I wish every clinic were this good.
      You should definitely try their amazing dumplings.
      I would happily stay here again.`),
  },
  'polite complaints': {
    negative: lines(`
      Please train your drivers to handle parcels with care.
      Kindly look into why my refund has still not arrived.
      I would appreciate it if someone finally answered my emails.
      Could you please do something about the noise at night?
      With respect, this is not the standard I paid for.
      Please make the checkout less confusing.
      There is considerable room for improvement in your billing.
      I'm afraid the repair did not meet our expectations.
      May I suggest cleaning the changing rooms more often?
      Please stop sending me the wrong size.
      You might want to work on your punctuality.
      Thanks, but the lamp arrived in two pieces.
      Please bring back the old menu.
      I would be grateful if you could sort out the heating at last.
      Do consider hiring more cashiers.
      Kindly ensure that this does not happen again.`),
  },
  intensifiers: {
    positive: lines(`
      Our hosts were terribly sweet to us.
      These boots are insanely comfy.
      That was a damn fine espresso.
      Setup was stupidly simple.
      The garden is frighteningly beautiful in June.
      Their brownies are dangerously good.
      The soundtrack is bloody brilliant.
      It's a wickedly funny play.
      The new chip is crazy fast.
      What a hell of a good concert.
      The puppy class was absurdly fun.
      The tiramisu is sinfully delicious.`),
    negative: lines(`
      The queue was amazingly slow.
      The sequel is spectacularly dull.
      The clerk was perfectly useless.
      The mattress is awfully lumpy and uncomfortable.`),
  },
  'troubles that are over': {
    positive: lines(`
      My back pain has disappeared thanks to this chair.
      The patch got rid of the stutter.
      No more leaks since the plumber came.
      It used to freeze daily and now it runs smoothly.
      The rash cleared up within a week.
      The router no longer drops the connection.
      They sorted out the billing error in minutes.
      That awful rattle went away after the service.
      The spray eliminated the bad smell.
      My headaches have stopped.
      All the glitches have been ironed out.
      The sync problem is finally solved.
      It doesn't overheat anymore.`),
    negative: lines(`
      The magic of the first book is gone.
      The leak has still not been fixed.
      The doorbell stopped ringing after a month and is useless.`),
  },
  'negated comparatives': {
    positive: lines(`
      The lawn has never looked healthier.
      Our guide couldn't have been kinder.
      I have never slept better.
      You will not find a cosier pub.
      Filing taxes has never been easier.
      We couldn't have asked for a lovelier venue.
      I've never been so pleased with a haircut.
      Nothing is more relaxing than their sauna.
      It doesn't get any tastier than this.
      I could not be more satisfied.`),
    negative: lines(`
      I have never met a ruder receptionist.
      The timing couldn't have been worse.
      I've never been more disappointed in a brand.
      Never have I seen such a filthy kitchen.
      The wifi could not be any slower.
      The new model is no better than the old one.
      I have never felt less welcome.
      You won't find a more boring lecture.`),
  },
  'typos in sentences': {
    positive: lines(`
      The paella was delicous.
      Excelent seller, will order again.
      Realy beatiful scarf.
      Our instructor was amzing.
      Very helpfull pharmacist.
      The sofa is so comfortible.
      Fantasitc evening all round.
      This backpack is awsome.
      Perfet size for my desk.
      Such a freindly crew.`),
    negative: lines(`
      Very dissapointed with the stitching.
      The soup was terible.
      Horrable parking situation.
      This adapter is usless.
      The toilets were disgustng.
      Such a frustating website.
      The pillows were uncomfortabel.
      Wrost airline I have flown.
      The jingle is so anoying.
      Rediculous fees.`),
  },
  'facts about products': {
    neutral: lines(`
      The tour takes about three hours.
      The tank holds 40 litres.
      Breakfast is served from seven to ten.
      The box contains a cable and a manual.
      I ordered the blue one in size M.
      The novel has twelve chapters.
      Our room was on the fourth floor.
      The warranty runs for two years.
      The shop is closed on Sundays.
      It weighs just under a kilo.
      The course has a quiz after each unit.
      We waited for the bus at the north gate.
      The cord is two metres long.
      A ticket costs 15 euros.
      The parcel came on Thursday.
      The documentary was shot in Iceland.
      Please send the invoice to our office.
      The heater has three settings.
      I paid by credit card.
      The train should arrive at noon.`),
  },
};

/** More of the same kinds, which were written afterwards and never guided the recipe. */
export const unwatched = {
  'double negatives': {
    positive: lines(`
      I cannot recommend this swim school strongly enough.
      This podcast never fails to cheer me up.
      Nobody in our group was unhappy with the meal.
      I have no complaints about the installation.
      It's not like anything was wrong, we loved it.
      The ramen here has never disappointed us.
      I couldn't fault a thing about the ceremony.
      There isn't a bad seat in the house.
      You can't not love this dog park.
      I never regretted choosing this college.
      The staff were never rude or impatient.
      We can't thank the midwives enough.`),
  },
  wishes: {
    negative: lines(`
      I wish the staff had been more welcoming.
      The portions could have been more generous.
      If only the app were as good as the ads.
      The pool should have been heated.
      I'd love it if the strap didn't dig in.
      It would have been lovely with clean towels.
      We were hoping the tour would be interesting.
      I wish this blender were quiet.
      The ending could be stronger.
      A five star hotel should have friendly staff.
      I would have enjoyed it if the sound had worked.
      The sauce ought to have been fresher.`),
  },
  'polite complaints': {
    negative: lines(`
      Please improve your response times.
      Kindly repair the broken lift.
      Could you please stop charging my card twice?
      I would appreciate better communication from your side.
      Please consider making the font readable.
      It would be great if you could fix the login page.
      I'm sorry, but the cake was not what we ordered.
      Please look into the constant delays on this route.
      We would kindly ask that the bins be emptied more regularly.
      Your packaging could be improved.
      Perhaps your staff could be a little more attentive.
      Please work on the battery life.`),
  },
  intensifiers: {
    positive: lines(`
      The mattress is ridiculously comfortable.
      She was terribly helpful with the forms.
      The curry was insanely good.
      This little speaker is damn impressive.
      The view is stupid pretty.
      He is an awfully talented pianist.
      The game is disgustingly addictive and fun.
      Shipping was crazy quick.
      The puppies are painfully cute.
      It's a shockingly capable camera.
      The wings are wicked tasty.
      The finale was freaking awesome.`),
  },
  'troubles that are over': {
    positive: lines(`
      The flickering is gone after the driver update.
      My knee pain went away in two days.
      The app doesn't freeze anymore.
      They fixed the leak quickly.
      No more dropped calls.
      The bugs have all been fixed.
      This shampoo cured my itchy scalp.
      The noise finally stopped.
      I no longer have trouble sleeping.
      The connection issues were resolved yesterday.
      The damp smell has vanished.
      My anxiety is much better now.`),
  },
  'negated comparatives': {
    positive: lines(`
      My hair has never been shinier.
      The service couldn't have been better.
      I've never had a tastier burger.
      The car has never run smoother.
      We couldn't be more pleased.
      There is no better place for brunch.`),
    negative: lines(`
      I have never stayed in a dirtier hostel.
      The support could not have been less helpful.
      I've never read a duller book.
      It couldn't get any worse.
      I have never been treated more rudely.
      The update is not any faster.`),
  },
  'typos in sentences': {
    positive: lines(`
      Wonderfull hosts.
      The cake was amazng.
      Briliant idea.
      Very relaible car.
      I loev this lamp.
      Gorgous colours.`),
    negative: lines(`
      The food was awfull.
      Really disapointing trip.
      The driver was unprofesional.
      Such a borring lecture.
      The screen arrived brokn.
      Terrbile support.`),
  },
  'facts about products': {
    neutral: lines(`
      The concert starts at eight.
      The suitcase has four wheels.
      The ferry crossing is ninety minutes.
      This model was introduced in 2021.
      The recipe serves six.
      The speaker plays for twelve hours.
      The apartment has a balcony.
      The manual is in three languages.
      I picked it up on Saturday.
      The lens is made in Japan.
      Lunch is included in the fee.
      The play has two acts.`),
  },
};
