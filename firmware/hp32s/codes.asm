; Twelve-bit codes, for program lines and for what keys do.
;
; 000      a number, which follows as a real     001-064  the whole numbers 0 to 99
; 101-17F  functions without an operand          2nn      a message, whose nn characters follow as 12 bits of Unicode
; 300-7FF  functions plus their operand: 1 to 26 for A to Z, 27 for i, 28 for (i), or a digit plus 1
;
; They are the model's, so that both give the same checksums.

OP_ADD          equ &101
OP_SUBTRACT     equ &102
OP_MULTIPLY     equ &103
OP_DIVIDE       equ &104
OP_POWER        equ &105
OP_RECIPROCAL   equ &112
OP_EXP          equ &113
OP_LN           equ &114
OP_SIN          equ &117
OP_COS          equ &118
OP_TAN          equ &119
OP_ATAN         equ &11C
OP_SINH         equ &11D
OP_ENTER        equ &141
OP_NEGATE       equ &147
OP_STOP         equ &15A
OP_PSE          equ &15B
OP_COMPLEX      equ &170
OP_MESSAGE      equ &200
OP_STO          equ &300
OP_RCL          equ &400
OP_LBL          equ &660
OP_XEQ          equ &720
OP_GTO          equ &740

LETTERS         equ 26
INDEX           equ 27
INDIRECT        equ 28
OPERAND_MASK    equ &1F

; What follows a function's name. From NEW_LABEL on, a letter.
NO_OPERAND      equ 0
FLAG            equ 1
PLACES          equ 2
NEW_LABEL       equ 3
LABEL           equ 4
VARIABLE        equ 5

; A key's command is a function's code, one of these, or MENU plus a menu's place in the table of menus.
DO_DIGIT        equ &010        ; plus the digit
DO_POINT        equ &01A
DO_EXPONENT     equ &01B
DO_SHIFT        equ &020
DO_CANCEL       equ &021
DO_BACK         equ &022
DO_UP           equ &023
DO_DOWN         equ &024
DO_HYP          equ &025
DO_CMPLX        equ &026
DO_PRGM         equ &027
DO_SHOW         equ &028
DO_CLEAR        equ &029
DO_VARIABLES    equ &02A
DO_LABELS       equ &02B
DO_ERASE_ALL    equ &02C
DO_ERASE_PROGRAMS equ &02D
DO_NOTHING      equ &02E
MENU            equ &800

; A key's number is its row from 1, then its column in the matrix from the left.
KEY_SQRT        equ &10
KEY_LN          equ &12
KEY_POWER       equ &13
KEY_SIGMA       equ &15
KEY_MINUS       equ &65
KEY_C           equ &70
KEY_RUN         equ &74
KEY_PLUS        equ &75
