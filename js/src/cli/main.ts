#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { TextlogitError } from '../common/errors.js';
import { FailedCheck, isBadOption, messageOf, UsageError } from './errors.js';
import { addPredictCommand } from './predict.js';
import { clearProgress, printable, printableLines } from './terminal.js';
import { addTestCommand } from './test.js';
import { addTrainCommand } from './train.js';

/** The package's version, which the build fills in. */
declare const VERSION: string;

const FAILED = 1;
const MISUSED = 2;

function createProgram(): Command {
  const program = new Command('textlogit')
    .description(
      'Train, test and run text classifiers on CSV, Excel, JSON, YAML and fastText files.',
    )
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => {
        write(printableLines(message));
      },
    })
    .showHelpAfterError('(add --help for the options)')
    .addHelpText(
      'after',
      `
Examples:
  echo "what a lovely day" | textlogit predict
  textlogit predict inbox.csv --labels billing,delivery,bug
  textlogit test tickets.csv
  textlogit train tickets.csv -o tickets.model
  textlogit predict inbox.csv --model tickets.model -o labelled.csv`,
    );
  addTrainCommand(program);
  addTestCommand(program);
  addPredictCommand(program);
  return program;
}

/** Tells the user what went wrong, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : MISUSED;
  // The reader of the output, such as `head`, has all that it wants.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return 0;
  const isExpected =
    error instanceof TextlogitError || error instanceof UsageError || error instanceof FailedCheck;
  if (!isExpected) throw error;
  clearProgress();
  console.error(`error: ${printable(messageOf(error))}`);
  return isBadOption(error) || error instanceof UsageError ? MISUSED : FAILED;
}

createProgram()
  .parseAsync()
  // An input that is still open would keep the process waiting.
  .catch((error: unknown) => process.exit(report(error)));
