export const dataFolder: string;
export const hasData: boolean;
export const skip: string | false;
export function readSet<Row>(name: string, split: string): Row[];
