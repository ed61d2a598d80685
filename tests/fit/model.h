/* Logistic regression, and the reading of selfplay's lines for it. */
#ifndef FIT_MODEL_H
#define FIT_MODEL_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "buffer.h"
#include "options.h"

/* So many hundredths of a pawn multiply the odds by e. */
#define LOGIT_SCALE 200.0

static inline double expectation_of(double score)
{
    return 1 / (1 + exp(-score / LOGIT_SCALE));
}

/* Zeroed before the first line. */
struct reading {
    struct fk_position position;
    double expectation;
    size_t game;   /* its number */
    double result; /* of that game */
};

/* From standard input. False after the last. */
static inline bool read_calm_position(const struct common_options *common, struct reading *reading)
{
    char line[2 * FK_FEN_SIZE];
    while (fgets(line, sizeof line, stdin)) {
        struct fk_epd epd;
        struct fk_setup setup;
        struct fk_error error;
        struct fk_text operand;
        if (!fk_read_epd(&epd, &setup, common->catalog, common->variant, fk_text_of(line),
                         &error) ||
            fk_set_up(&reading->position, &setup, &error) == FK_NOT_SET_UP)
            fail(STATUS_TROUBLE, "%s", error.message);
        if (fk_find_operation(epd.operations, "result", &operand)) {
            reading->game++;
            reading->result = strtod(operand.start, NULL);
        } else if (fk_find_operation(epd.operations, "expect", &operand)) {
            reading->expectation = strtod(operand.start, NULL);
            return true;
        }
    }
    return false;
}

/* How much a sample's score grows with one of the unknowns. */
struct slope {
    int unknown;
    float rate;
};

/* Its score is `base` plus each of its slopes times that unknown. */
struct sample {
    double base, expectation;
    size_t first_slope, slope_count;
};

struct model {
    int size;
    double *unknowns;
    double stiffness;              /* how hard each unknown is drawn towards 0 */
    struct buffer samples, slopes; /* arrays of those */
    double *curvature;             /* the loss's second derivatives, as a Cholesky factor */
    double loss;                   /* the mean cross-entropy */
};

/* Replaces the lower triangle of a positive definite matrix by its Cholesky factor. */
static inline void factorise(double *matrix, ptrdiff_t size)
{
    for (ptrdiff_t i = 0; i < size; i++)
        for (ptrdiff_t j = 0; j <= i; j++) {
            double sum = matrix[i * size + j];
            for (ptrdiff_t k = 0; k < j; k++)
                sum -= matrix[i * size + k] * matrix[j * size + k];
            matrix[i * size + j] = i == j ? sqrt(sum) : sum / matrix[j * size + j];
        }
}

/* Multiplies the vector by the inverse of the matrix that was factorised. */
static inline void divide_by(const double *factor, ptrdiff_t size, double *vector)
{
    for (ptrdiff_t i = 0; i < size; i++) {
        for (ptrdiff_t k = 0; k < i; k++)
            vector[i] -= factor[i * size + k] * vector[k];
        vector[i] /= factor[i * size + i];
    }
    for (ptrdiff_t i = size; i-- > 0;) {
        for (ptrdiff_t k = i + 1; k < size; k++)
            vector[i] -= factor[k * size + i] * vector[k];
        vector[i] /= factor[i * size + i];
    }
}

static inline size_t count_samples(const struct model *model)
{
    return model->samples.length / sizeof(struct sample);
}

static inline const struct sample *sample_at(const struct model *model, size_t index)
{
    return (const struct sample *)(void *)model->samples.bytes + index;
}

/* They are in rising order of their unknowns. */
static inline const struct slope *slopes_of(const struct model *model, const struct sample *sample)
{
    return (const struct slope *)(void *)model->slopes.bytes + sample->first_slope;
}

static inline double sum_along(const struct model *model, const struct sample *sample,
                               const double *values)
{
    const struct slope *slopes = slopes_of(model, sample);
    double sum = 0;
    for (size_t i = 0; i < sample->slope_count; i++)
        sum += slopes[i].rate * values[slopes[i].unknown];
    return sum;
}

static inline double guess_for(const struct model *model, const struct sample *sample)
{
    double guess = expectation_of(sample->base + sum_along(model, sample, model->unknowns));
    return fmin(fmax(guess, 1e-6), 1 - 1e-6);
}

static inline void weigh_sample(struct model *model, const struct sample *sample, double *gradient)
{
    const struct slope *slopes = slopes_of(model, sample);
    double guess = guess_for(model, sample), miss = sample->expectation - guess;
    model->loss -= sample->expectation * log(guess) + (1 - sample->expectation) * log(1 - guess);
    for (size_t i = 0; i < sample->slope_count; i++) {
        double *row = model->curvature + (ptrdiff_t)slopes[i].unknown * model->size;
        double rate = slopes[i].rate / LOGIT_SCALE, bend = guess * (1 - guess) * rate / LOGIT_SCALE;
        gradient[slopes[i].unknown] += miss * rate;
        for (size_t j = 0; j <= i; j++)
            row[slopes[j].unknown] += bend * slopes[j].rate;
    }
}

/* Takes so many of Newton's steps towards the unknowns that best predict the expectations. */
static inline void regress(struct model *model, int steps)
{
    size_t size = (size_t)model->size, count = count_samples(model);
    double *gradient = allocated(calloc(size, sizeof *gradient));
    if (count == 0)
        fail(STATUS_TROUBLE, "standard input has nothing from selfplay");
    model->unknowns = allocated(calloc(size, sizeof *model->unknowns));
    model->curvature = allocated(malloc(size * size * sizeof *model->curvature));
    while (steps-- > 0) {
        memset(model->curvature, 0, size * size * sizeof *model->curvature);
        model->loss = 0;
        for (size_t i = 0; i < size; i++) {
            gradient[i] = -model->stiffness * model->unknowns[i];
            model->curvature[i * size + i] = model->stiffness;
        }
        for (size_t i = 0; i < count; i++)
            weigh_sample(model, sample_at(model, i), gradient);
        factorise(model->curvature, model->size);
        divide_by(model->curvature, model->size, gradient);
        for (size_t i = 0; i < size; i++)
            model->unknowns[i] += gradient[i];
        model->loss /= (double)count;
        (void)fprintf(stderr, "%zu samples, loss %.5f\n", count, model->loss);
    }
    free(gradient);
}

/* `rates` has one for each unknown. */
static inline void add_sample(struct model *model, double base, double expectation,
                              const float *rates)
{
    struct sample sample = {base, expectation, model->slopes.length / sizeof(struct slope), 0};
    for (int i = 0; i < model->size; i++)
        if (rates[i] != 0) {
            buffer_add(&model->slopes, &(struct slope){i, rates[i]}, sizeof(struct slope));
            sample.slope_count++;
        }
    buffer_add(&model->samples, &sample, sizeof sample);
}

static inline void model_free(struct model *model)
{
    free(model->unknowns);
    free(model->curvature);
    buffer_free(&model->samples);
    buffer_free(&model->slopes);
}

#endif
