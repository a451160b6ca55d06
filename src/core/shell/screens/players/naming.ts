// Giving a player a name.
import { keepLine, say, sayLine } from '../../../machine/line.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { GUEST, isNamed } from '../../household/members.ts';
import { addMember } from '../../household/membership.ts';
import { sayMember, whyReserved } from '../../household/people.ts';
import { isSameName } from '../../household/spelling.ts';
import { ask } from '../../ui/dialog.ts';
import { popScreen } from '../../ui/stack.ts';
import { complain, openKeyboard, typed } from '../common/keyboard.ts';
import { askForFace, freshFace } from './face-maker.ts';

let named = GUEST;

function rename(): void {
  sayLine(typed);
  keepLine(members[named].name);
  noteChange();
  popScreen();
}

function takeName(): void {
  const member = members[named];
  if (typed.length === 0) complain(say`A name needs a letter at least.`);
  else if (members.some((other) => other !== member && other.id > 0 && isSameName(other.name, typed)))
    complain(say`Someone has that name already.`);
  else if (whyReserved(typed) !== '' && !isSameName(member.name, typed)) complain(say`${whyReserved(typed)}`);
  else if (member.id === 0) {
    addMember(household, named);
    member.face = freshFace(member.id);
    household.current = named;
    rename();
    askForFace(named);
  } else {
    say`Change the name of `;
    sayMember(members, named);
    say` to `;
    sayLine(typed);
    ask(say`? The records stay.`, 'Rename', rename);
  }
}

/** A place that is free gets a new player. */
export function askForName(place: number): void {
  named = place;
  openKeyboard(sayLine(members[place].name), isNamed(members, place) ? 'A new name' : 'Your name', false, takeName);
}
