// Model-labelled sentences of the kinds that a sum of words finds hard. They were written before
// the training rows for those kinds, and none of them is a row.

const lines = (text) => text.trim().split(/\n\s*/);

/** The texts of each kind, by their label. */
export const hardKinds = {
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
