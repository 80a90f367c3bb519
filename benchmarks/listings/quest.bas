1 REM ====== Goblin's Quest ======
2 REM A quick adventure for 1 player
5 ON BREAK GOSUB 9000:RANDOMIZE TIME
1000 MODE 1:BORDER 13:INK 0,13:INK 1,0:PAPER 0:PEN 1:DEFINT a-y
1010 DIM room$(9),exits(9,4),obj$(6),p1(6):gold=0:hp=18
1020 FOR i=1 TO 6:READ obj$(i),p1(i):NEXT:r=1
1030 CLS:PRINT"You are in ";room$(r);".":PRINT
1040 PRINT"Exits: ";:FOR k=1 TO 4:IF exits(r,k) THEN PRINT MID$("NSEW",k,1);" ";
1050 NEXT k:PRINT:LINE INPUT"What now? ",c$:c$=LOWER$(c$)
1060 v=INSTR("go get put use hit",LEFT$(c$,3))\4+1
1070 ON v GOSUB 2000,2100,2200,2300,2400
1080 IF hp<=0 THEN PRINT"Oh dear! It's all over...":GOTO 9000 ELSE 1030
2000 d=INSTR("nsew",RIGHT$(c$,1)):IF d=0 THEN PRINT"Which way?":RETURN
2010 r=exits(r,d):SOUND 129,478-r*20,12,7:RETURN
2100 FOR i=1 TO 6:IF p1(i)=r THEN p1(i)=-1:gold=gold+i*25
2110 NEXT:PRINT"OK, you have";gold;"Groats.":RETURN
2200 PRINT"I would hold on to it, if I were you!":RETURN
2300 x1=320+COS(z)*150:y1=200+SIN(z)*98.5:z=z+PI/18
2310 PLOT x1,y1,2:DRAWR 8,-16:MOVER -4,0:RETURN
2400 hit=INT(RND(1)*6)+1:hp=hp-hit
2410 PRINT"The Wizard's JINX zaps you (-";hit;")"
2415 WHILE INKEY$<>"":WEND:CALL &BB18
2420 IF JOY(0) AND 16 THEN hp=MIN(hp+2,18)
2430 RETURN
3000 SYMBOL 250,&18,&3C,&7E,&DB,&FF,&24,&5A,&A5
3010 a$=CHR$(22)+CHR$(1)+STRING$(3,250)+SPACE$(2)
3020 PRINT"+----------+":PRINT"!  SCORE   !"
3030 PRINT"<Q> Up  <A> Down  [SPACE] Fire"
3040 EVERY 50,1 GOSUB 2300:DI:EI
8000 DATA a rusty key,3,the Old Map,7,a jug of milk,2
8010 DATA 10 feet of rope,5,a box,8,Queen Zoe's ring,9
9000 MODE 2:PRINT"Bye; come again":END
