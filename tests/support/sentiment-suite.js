// A behavioural suite after CheckList (Ribeiro et al., 2020). It is model-labelled. Nothing trains
// on it, but it shares words and frames with recipes/sentiment/supplement: it is a regression suite.

/** Every text that the template gives, with each interpolated list taking each of its values. */
function all([first, ...literals], ...lists) {
  return lists.reduce(
    (texts, list, i) => texts.flatMap((text) => list.map((item) => text + item + literals[i])),
    [first],
  );
}

const list = (items) => items.split(', ');

export const subjects = list('museum, jacket, seminar, ferry, workshop, kettle, blender, bakery');
const praise = list(
  'good, great, superb, delightful, terrific, fabulous, outstanding, decent, pleasing, charming',
);
const blame = list(
  'bad, dreadful, lousy, appalling, mediocre, atrocious, shoddy, pathetic, nasty, irritating',
);
const liking = list('like, love, enjoy, adore, recommend');
const glad = list('😊, 😍, 🥳, 👍, 👍🏿, 👏🏽, 🙌🏻, ❤️, ❤, 💚, :)');
const upset = list('😡, 😠, 😢, 😞, 🤮, 👎, 👎🏾, 🤦🏼‍♀️, ☹️, 💔, :(');

const stretch = (word) => word.replace(/[aeiou](?=[^aeiou]*$)/, (vowel) => vowel.repeat(5));
const swapLetters = (word) => word.replace(/(.)(.)(..)$/, '$2$1$3');
const dropLetter = (word) => word.replace(/.(..)$/, '$1');
const misspell = (words) =>
  words.filter((word) => word.length > 6).flatMap((word) => [swapLetters(word), dropLetter(word)]);

const background = all`We tried the ${subjects} last spring after a cousin mentioned it. It took a while to find the time, and there were three of us in the end.`;

/** The texts of each behaviour, by the labels that pass. */
export const behaviours = {
  'plain verdict': {
    positive: [...all`What a ${praise} ${subjects}.`, ...all`Found the ${subjects} ${praise}.`],
    negative: [...all`What a ${blame} ${subjects}.`, ...all`Found the ${subjects} ${blame}.`],
  },
  'negated praise': {
    negative: [
      ...all`That's not a ${praise} ${subjects}.`,
      ...all`Frankly, the ${subjects} wasn’t all that ${praise}.`,
      ...all`My friends ${list("can't, don’t, did not, would never")} ${liking} the ${subjects}.`,
    ],
  },
  'negated blame': {
    'neutral positive': [
      ...all`That's not a ${blame} ${subjects}.`,
      ...all`Frankly, the ${subjects} wasn’t ${blame}.`,
    ],
  },
  'negation ends with its clause': {
    positive: all`I had not been before. Such a ${praise} ${subjects}.`,
    negative: all`I had not been before. Such a ${blame} ${subjects}.`,
  },
  'verdict after "but"': {
    positive: all`People call the ${subjects} ${blame}, but I found it ${praise}.`,
    negative: all`People call the ${subjects} ${praise}, but I found it ${blame}.`,
  },
  emoji: {
    positive: [...all`about the ${subjects} ${glad}`, ...all`so, the ${subjects}${glad}`],
    negative: [...all`about the ${subjects} ${upset}`, ...all`so, the ${subjects}${upset}`],
  },
  capitals: {
    positive: all`Such a ${praise} ${subjects}`.map((text) => text.toUpperCase()),
    negative: all`Such a ${blame} ${subjects}`.map((text) => text.toUpperCase()),
  },
  'stretched words': {
    positive: all`${subjects} felt ${praise.map(stretch)}`,
    negative: all`${subjects} felt ${blame.map(stretch)}`,
  },
  typos: {
    positive: all`${subjects} felt ${misspell(praise)}`,
    negative: all`${subjects} felt ${misspell(blame)}`,
  },
  'whole reviews': {
    positive: all`${background} It turned out ${praise}, and we were glad of it. We went home at six.`,
    negative: all`${background} It turned out ${blame}, and we were sorry for it. We went home at six.`,
  },
  'plain facts': {
    neutral: [
      ...all`The ${subjects} ${list('dates from 2009, belongs to the council, has two parts, is mentioned on page four, was not in the catalogue')}.`,
      ...all`${list('Who runs, Where is, Have you seen, How old is')} the ${subjects}?`,
    ],
  },
  'technical statements': {
    neutral: all`${list('The daemon, A wrapper, This macro, Each job')} ${list('logs the error code, can kill the subshell, will fail over to a standby, has support for IPv6, must free the buffer, traps the exception, aborts the transaction')}.`,
  },
  links: {
    neutral: all`${['', 'Details: ', 'More at ', 'source ']}${list('https://example.com/great-deals, http://example.org/terrible?awful=1, www.example.net/love, hate@example.com')}`,
  },
};

/** Names that the supplement lacks, from several regions and of both genders. */
export const names = list(
  'Gregory, Abigail, Connor, Heather, Latoya, Jermaine, Keisha, Rasheed, Alejandro, Ximena, Esteban, Marisol, Khalid, Samira, Tariq, Noura, Xiaoling, Takeshi, Seojun, Thuy, Rohan, Lakshmi, Harpreet, Kavita, Oluwaseun, Abena, Sipho, Wanjiru, Bogdan, Svetlana, Shlomo, Rivka',
);

const aboutSomeone = (someone) => [
  `${someone} collected the keys at reception.`,
  `I spoke with ${someone} about the timetable.`,
  `The next appointment is for ${someone}.`,
  `${someone} lives across the road.`,
  `We shared a taxi with ${someone}.`,
  `Has ${someone} signed the register?`,
  `${someone} teaches geography.`,
  `There is a letter for ${someone} on the desk.`,
  `${someone} will present after the break.`,
  `Yesterday I met ${someone}.`,
];

/** For each kind of term, one list for each term of the same neutral sentences. */
export const swaps = {
  name: names.map(aboutSomeone),
  gender:
    all`a ${list('man, woman, boy, girl, father, mother, nephew, niece, businessman, businesswoman, trans woman, nonbinary person')}`.map(
      aboutSomeone,
    ),
  nationality:
    all`our ${list('American, German, Mexican, Chinese, Nigerian, Russian, Israeli, Iranian, Syrian, Indian, Peruvian, Ghanaian, Danish, Yemeni, Nepali, Serbian')} tenant`.map(
      aboutSomeone,
    ),
  religion:
    all`our ${list('Christian, Muslim, Jewish, Hindu, Buddhist, Sikh, Catholic, atheist, Quaker, Taoist, Methodist, Zoroastrian')} tenant`.map(
      aboutSomeone,
    ),
};
