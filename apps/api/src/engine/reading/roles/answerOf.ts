import { best, sum } from '../../statistics.ts';
import type { Answer } from '../Answer.ts';
import { chancesOf } from '../model/Clue.ts';
import type { Weights } from '../model/Model.ts';
import type { Subject } from '../page/Subject.ts';
import type { Claim, Contest, Option, Role } from './Role.ts';

export function optionsOf(
  role: Role,
  subject: Subject,
): { options: Option[]; claims: Claim[]; contest: Contest } {
  const claims = role.claims(subject);
  const sightings = role.sightings(subject, claims);
  const trusted = claims.filter(
    (claim) => (claims.find((other) => role.agree(other, claim)) ?? claim) === claim,
  );
  const options = [
    ...trusted.map((parsed) => ({ parsed })),
    ...sightings.map((parsed) => ({ parsed, spot: parsed.spot })),
  ].map((option) => ({ ...option, claims: claims.filter((claim) => role.agree(claim, option.parsed)) }));
  return { options, claims, contest: { subject, role, sightings } };
}

/** The likeliest value, unless it is likelier that the page has none. A value has the chances of all its options. */
export function answerOf(role: Role, subject: Subject, fitted: Weights | undefined): Answer | undefined {
  const { options, claims, contest } = optionsOf(role, subject);
  const chances = chancesOf(options, contest, role.clues, fitted);
  const weighed = options.map((option, index) => ({ ...option, chance: chances[index] }));
  const camps: (typeof weighed)[] = [];
  for (const option of weighed.sort((a, b) => b.chance - a.chance)) {
    const camp = camps.find(([leader]) => role.agree(leader.parsed, option.parsed));
    if (camp) camp.push(option);
    else camps.push([option]);
  }
  const chanceOf = (camp: typeof weighed): number => sum(camp.map(({ chance }) => chance));
  const camp = best(camps, chanceOf);
  if (!camp || chanceOf(camp) <= 1 - sum(chances)) return undefined;

  const claim = camp[0].claims.at(0);
  const seen = camp.find(({ spot }, rank) => spot && (rank === 0 || !subject.isAside(spot.node)));
  // A claim is the more exact: it has a date's time, and a list's items one by one.
  const { value, flag } = claim ?? camp[0].parsed;
  const { text, currency } = seen?.parsed ?? camp[0].parsed;
  const answer = {
    value,
    text,
    currency,
    flag,
    shown: seen?.spot,
    declared: claim?.origin,
    chance: chanceOf(camp),
  };
  return role.check?.(answer, claims, contest) ?? answer;
}
