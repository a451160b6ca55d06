// What a player is set to solve: the drills of a lesson, and their own mistakes when those come back.
import { host } from '../../../machine/host.ts';
import { say } from '../../../machine/line.ts';
import { NONE } from '../../../machine/numbers.ts';
import { dropMatch } from '../../archive/matches.ts';
import { MISTAKES, nextDue, postponeMistake } from '../../archive/mistakes.ts';
import { household, members, noteChange } from '../../household/household.ts';
import { studyDrill, studyMistake } from '../../occasions/study.ts';
import { table } from '../../session/table.ts';
import { drill, Effort } from '../../session/vetting.ts';
import { goTo } from '../../ui/navigation.ts';
import { showToast } from '../../ui/toast.ts';
import { beginTry, endTry, setStudy, Story } from './study.ts';

interface Course {
  /** The lesson in hand, or the one to offer; NONE for a player's own mistakes. */
  lesson: number;
  /** The number of its drill, or the place of the mistake. */
  step: number;
  /** A drill's answer has been shown, and not found. */
  wasShown: boolean;
}

export const course: Course = { lesson: NONE, step: 0, wasShown: false };

function owner(): number {
  return members[household.current].id;
}

export function leaveForLessons(): void {
  goTo('shelf');
  goTo('box');
  goTo('lessons');
}

function studyLast(story: Story, next: () => void): void {
  const { start, actions } = table.match;
  setStudy(start, actions[start], story, next, leaveForLessons);
}

function endDrill(effort: Effort): void {
  const isLast = course.step === table.game.lessons[course.lesson].drills.length - 1;
  course.wasShown ||= effort !== Effort.Found;
  if (isLast && !course.wasShown) {
    members[household.current].careers[table.index].learnt |= 1 << course.lesson;
    noteChange();
  }
  endTry(effort);
}

function nextDrill(): void {
  const lesson = table.game.lessons[course.lesson];
  if (++course.step === lesson.drills.length) {
    leaveForLessons();
    showToast(say`${course.wasShown ? 'For its star, find every move yourself.' : '★ That lesson is learnt.'}`);
    return;
  }
  studyDrill(lesson, course.step, owner());
  studyLast(Story.Temptation, nextDrill);
  say`${lesson.name}, ${course.step + 1} of ${lesson.drills.length}: find a good move.`;
  beginTry(endDrill);
}

export function startLesson(lesson: number): void {
  [course.lesson, course.step, course.wasShown] = [lesson, NONE, false];
  nextDrill();
}

/** It is solved by a good move at the first try. After a miss, or a look at the answer, it comes back on another day. */
function endMistake(effort: Effort): void {
  const { referee } = table.game;
  const slot = MISTAKES[course.step];
  if (effort === Effort.Found && drill.misses === 0) dropMatch(referee, slot, owner());
  else if (effort !== Effort.Left || drill.misses > 0) postponeMistake(referee, slot, owner(), host.day);
  noteChange();
  endTry(effort);
}

function nextMistake(): void {
  course.step = nextDue(table.game.referee, owner(), host.day, course.step);
  if (course.step === NONE) {
    leaveForLessons();
    return;
  }
  studyMistake(MISTAKES[course.step], owner());
  studyLast(Story.Mistake, nextMistake);
  say`You once chose the move at the cross. Find a better one.`;
  beginTry(endMistake);
}

export function startMistakes(): void {
  [course.lesson, course.step] = [NONE, NONE];
  nextMistake();
}
