#include "course.h"

#include <stdlib.h>

#include "program.h"

static void make_room(struct course *course)
{
    if (course->count + 1 < course->capacity)
        return;
    size_t capacity = course->capacity = 2 * course->capacity + 64;
    course->positions = allocated(realloc(course->positions, capacity * sizeof *course->positions));
    course->keys = allocated(realloc(course->keys, capacity * sizeof *course->keys));
    course->turns = allocated(realloc(course->turns, capacity * sizeof *course->turns));
}

void course_start(struct course *course, const struct fk_position *start)
{
    course->count = 0;
    make_room(course);
    fk_copy(course->positions, start);
    course->keys[0] = fk_key_of(start);
}

void course_free(struct course *course)
{
    free(course->positions);
    free(course->keys);
    free(course->turns);
}

void course_add(struct course *course, const struct fk_turn *turn)
{
    make_room(course);
    course->turns[course->count++] = *turn;
    struct fk_position *next = &course->positions[course->count];
    fk_copy(next, next - 1);
    fk_play_unchecked(next, turn);
    course->keys[course->count] = fk_key_of(next);
}

struct fk_analysis course_analyse(const struct course *course, size_t turns,
                                  struct fk_analyser *analyser, struct fk_analysis_request request)
{
    struct fk_analysis analysis;
    request.earlier = course->keys;
    request.earlier_count = turns;
    if (!fk_analyse(analyser, &course->positions[turns], &request, &analysis))
        fail_for_memory();
    return analysis;
}
