#include "pick/values.h"

#include "text.h"

static bool take_one_of(struct fk_text *text, const char *bytes)
{
    bool is_there = text->length > 0 && *text->start && strchr(bytes, *text->start);
    *text = text_after(*text, is_there);
    return is_there;
}

/* Returns how many there were. */
static int take_digits(struct fk_text *text, double *value)
{
    int digits = 0;
    for (; text->length > 0 && *text->start >= '0' && *text->start <= '9'; digits++) {
        *value = 10 * *value + (*text->start - '0');
        *text = text_after(*text, 1);
    }
    return digits;
}

bool read_decimal(struct fk_text text, double *number)
{
    text = text_after_space(text);
    double divisor = take_one_of(&text, "+-") && text.start[-1] == '-' ? -1 : 1;
    *number = 0;
    if (take_digits(&text, number) == 0)
        return false;
    for (int places = take_one_of(&text, ".") ? take_digits(&text, number) : 0; places > 0;
         places--)
        divisor *= 10;
    *number /= divisor;
    return text_after_space(text).length == 0;
}

bool read_date(struct fk_text text, struct date *date)
{
    static const int highest[DATE_PARTS] = {9999, 12, 31};
    *date = (struct date){{UNKNOWN_PART, UNKNOWN_PART, UNKNOWN_PART}};
    text = text_after_space(text);
    for (int i = 0; i < DATE_PARTS && (i == 0 || take_one_of(&text, ".-/")); i++) {
        double value = 0;
        int digits = take_digits(&text, &value);
        bool is_known = true;
        for (; take_one_of(&text, "?"); digits++)
            is_known = false;
        if (digits == 0 || value > highest[i] || (i == 0 && digits != 4))
            return false;
        if (is_known && value > 0)
            date->parts[i] = (int)value;
    }
    return text_after_space(text).length == 0;
}

bool is_unknown(struct fk_text text)
{
    while (take_one_of(&text, "?-. *"))
        continue;
    return text.length == 0;
}

int compare_texts(struct fk_text one, struct fk_text other)
{
    int order =
        memcmp(one.start, other.start, one.length < other.length ? one.length : other.length);
    return order != 0 ? order : (one.length > other.length) - (one.length < other.length);
}
