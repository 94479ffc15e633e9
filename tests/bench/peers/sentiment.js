/** Each loader imports its package and resolves to a function from text to a signed score. */
export const scorers = {
  async textlogit() {
    const model = await (await import('../../../js/dist/sentiment.js')).loadSentiment();
    return (text) => model.predict(text).score;
  },
  async sentiment() {
    const analyser = new (await import('sentiment')).default();
    return (text) => analyser.analyze(text).score;
  },
  async 'vader-sentiment'() {
    const { SentimentIntensityAnalyzer } = (await import('vader-sentiment')).default;
    return (text) => SentimentIntensityAnalyzer.polarity_scores(text).compound;
  },
  async 'wink-sentiment'() {
    const analyse = (await import('wink-sentiment')).default;
    return (text) => analyse(text).score;
  },
  async 'wink-nlp'() {
    const winkNlp = (await import('wink-nlp')).default;
    const english = (await import('wink-eng-lite-web-model')).default;
    const nlp = winkNlp(english, ['sbd', 'negation', 'sentiment']);
    return (text) => nlp.readDoc(text).out(nlp.its.sentiment);
  },
};
