/**
 * Trains, saves, loads and predicts through the entries. Every runtime must agree. Those of the full
 * engine are imported late, since the small engine does not start in their presence.
 */
export async function exercise({ load: loadSmall }, { loadSentiment }, importFull) {
  const sentiment = await loadSentiment();
  const pruned = await loadSmall(sentiment.save({ maxBytes: 50_000 }));
  const [{ train, load }, { loadClassic }, { default: vectors }] = await Promise.all(importFull());
  const trained = await train([
    { text: 'my card was declined', label: 'billing' },
    { text: 'I was charged twice', label: 'billing' },
    { text: 'the app crashes on start', label: 'bug' },
    { text: '应用崩溃了 💥', label: 'bug' },
  ]);
  const adapted = await train([{ text: 'this slaps', label: 'positive' }], { base: sentiment });
  const named = ['factura', 'error'].map((label) => ({ text: label, label }));
  return JSON.stringify({
    withVectors: (await train(named, { vectors })).predict('un pago doble'),
    trained: (await load(trained.save())).predict('my card was charged'),
    sentiment: sentiment.predict('I don’t love the new menu'),
    pruned: pruned.predict('what an awful day'),
    adapted: adapted.predict('what a wonderful day'),
    stems: (await loadClassic()).processTweet('Running happily :)'),
  });
}
