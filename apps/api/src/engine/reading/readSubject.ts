import { best, sum } from '../statistics.ts';
import { STANDARD_COLUMNS, type Kind } from './kinds.ts';
import { chancesOf } from './model/Clue.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import { KIND_CLUES, KNOWN_KINDS } from './model/kindClues.ts';
import type { Model } from './model/Model.ts';
import type { PageView } from './page/PageView.ts';
import { Subject } from './page/Subject.ts';
import { answerOf } from './roles/answerOf.ts';
import { ROLES } from './roles/index.ts';
import { headingOf, TITLE } from './roles/title.ts';
import { variantsOf } from './roles/variantsOf.ts';

/** Reads the title, then the kind unless it is given, and then that kind's columns. Each may build on those before. */
export function readSubject(page: PageView, kind?: Kind, model: Model = FITTED_MODEL): Subject {
  const subject = titledSubject(page, model);
  subject.kind = kind ?? kindOf(subject, model);
  for (const column of STANDARD_COLUMNS[subject.kind]) {
    const role = ROLES[column];
    const answer =
      column === 'variants' ? variantsOf(subject) : role && answerOf(role, subject, model[column]);
    if (answer) subject.answers[column] = answer;
  }
  return subject;
}

function titledSubject(page: PageView, model: Model): Subject {
  const title = answerOf(TITLE, new Subject(page), model.title);
  const subject = new Subject(page, title?.text, title && headingOf(page, title));
  if (title) subject.answers.title = title;
  return subject;
}

function kindOf(subject: Subject, model: Model): Kind {
  const chances = chancesOf(KNOWN_KINDS, subject, KIND_CLUES, model.kind);
  const index = best(chances.keys(), (option) => chances[option]) ?? 0;
  return chances[index] > 1 - sum(chances) ? KNOWN_KINDS[index] : 'other';
}
