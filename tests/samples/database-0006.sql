BEGIN TRANSACTION;
CREATE TABLE advice (
	table_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	route JSON NOT NULL, 
	PRIMARY KEY (table_id, kind), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('tilehall_6');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('sample','{"format":1,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"124589423609326612250825519379807068069","start":{"version":1,"round":{"deck":[4,8,1,3,5,2,7,6],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	step JSON, 
	request TEXT, 
	at FLOAT NOT NULL, 
	seat INTEGER, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('sample',1,'play','{"seat":0,"action":"draw","events":[{"kind":"draw","text":"Seat 0 drew.","data":{},"reveals":true,"secret":{"seat":0,"text":"You drew 6.","data":{"card":6}}}]}',NULL,1.79828182368296837813e+09,0);
INSERT INTO "log" VALUES('sample',2,'resign','{"seat":1,"action":"(resigns)","events":[{"kind":"resign","text":"Player 2 resigned.","data":{"seat":1},"reveals":true},{"kind":"verdict","text":"The game goes to Player 1.","data":{"winners":[0]}}]}',NULL,1.79828182380449438093e+09,1);
CREATE TABLE pictures (
	id TEXT NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	media_type TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	thumbnail BLOB NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT, 
	invite_hash TEXT, 
	name TEXT, 
	stand_in TEXT, 
	votes JSON, 
	proposed TEXT, fallback TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'me','0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9',NULL,NULL,NULL,'[]',NULL,NULL);
INSERT INTO "seats" VALUES('sample',1,'me','052e9f05b5ce471c5d4f8755c1c2d2aa89141cebbeab9a2c324ae0ca9eb4163a',NULL,NULL,'easy','[]',NULL,'random');
CREATE TABLE table_pictures (
	table_id TEXT NOT NULL, 
	picture_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, picture_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	title TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	moves INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	clock BIGINT NOT NULL, 
	updated FLOAT NOT NULL, 
	snapshot JSON NOT NULL, 
	roster INTEGER DEFAULT '0' NOT NULL, 
	to_move INTEGER, 
	bot_to_move BOOLEAN DEFAULT 0 NOT NULL, 
	rematch TEXT, 
	winners JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','whispers','Whispers for two',2,2,1,0,1.79828182380449438093e+09,'{"version":1,"round":{"deck":[4,8,1,3,5,2,7],"hands":[[6],[]],"bids":[0,0],"turn":1}}',0,NULL,0,NULL,'[0]');
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
COMMIT;
