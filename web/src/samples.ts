import reviews from '../samples/reviews.csv?raw';
import tickets from '../samples/tickets.csv?raw';

export interface Sample {
  file: File;
  description: string;
}

export const TICKETS: Sample = {
  file: new File([tickets], 'tickets.csv'),
  description: '300 made-up support tickets, model-labelled',
};

export const REVIEWS: Sample = {
  file: new File([reviews], 'reviews.csv'),
  description: '80 made-up café reviews, model-labelled',
};
