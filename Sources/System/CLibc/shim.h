#include <execinfo.h>
#include <malloc.h>
