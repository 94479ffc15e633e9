/** js/prebuilt/multilingual-sentiment.model. The build writes this module. */
declare const base64: string;
export default base64;
