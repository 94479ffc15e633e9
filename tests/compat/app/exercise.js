/** Trains, saves, loads and predicts through all three entries. Every runtime must agree. */
export async function exercise({ train, load }, { loadSentiment }, { loadClassic }) {
  const trained = await train([
    { text: 'my card was declined', label: 'billing' },
    { text: 'I was charged twice', label: 'billing' },
    { text: 'the app crashes on start', label: 'bug' },
    { text: '应用崩溃了 💥', label: 'bug' },
  ]);
  const sentiment = await loadSentiment();
  const adapted = await train([{ text: 'this slaps', label: 'positive' }], { base: sentiment });
  return JSON.stringify({
    trained: (await load(trained.save())).predict('my card was charged'),
    sentiment: sentiment.predict('I don’t love the new menu'),
    adapted: adapted.predict('what a wonderful day'),
    stems: (await loadClassic()).processTweet('Running happily :)'),
  });
}
