#include "buffer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAST_CAPACITY = 256, MOST_DIGITS = 39, READ_SIZE = 16 << 10 };

void buffer_grow(struct buffer *buffer, size_t more)
{
    if (more > SIZE_MAX / 4 - buffer->length)
        fail_for_memory();
    size_t needed = buffer->length + more + 1;
    size_t capacity = buffer->capacity + buffer->capacity / 2 + LEAST_CAPACITY;
    buffer->capacity = capacity < needed ? needed : capacity;
    buffer->bytes = allocated(realloc(buffer->bytes, buffer->capacity));
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

void buffer_add_number(struct buffer *buffer, fk_count number)
{
    char digits[MOST_DIGITS];
    size_t first = sizeof digits;
    for (; number > UINT64_MAX; number /= 10)
        digits[--first] = (char)('0' + number % 10);
    uint64_t rest = (uint64_t)number; /* far cheaper to divide */
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    buffer_add(buffer, digits + first, sizeof digits - first);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = buffer_room(buffer, 0);
    size_t room = buffer->capacity - buffer->length;
    int length = vsnprintf(end, room, format, arguments);
    if (length >= 0 && (size_t)length >= room)
        length = vsnprintf(buffer_room(buffer, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
    if (length < 0)
        fail_for_memory();
    buffer->length += (size_t)length;
}

const char *buffer_string(struct buffer *buffer)
{
    *buffer_room(buffer, 0) = '\0';
    return buffer->bytes;
}

bool buffer_add_file(struct buffer *buffer, const char *path, size_t most)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t total = 0;
    while (total <= most && !feof(file) && !ferror(file)) {
        size_t got = fread(buffer_room(buffer, READ_SIZE), 1, READ_SIZE, file);
        buffer->length += got;
        total += got;
    }
    int cause = total > most ? EFBIG : errno;
    bool is_whole = total <= most && !ferror(file);
    (void)fclose(file);
    errno = cause;
    return is_whole;
}
