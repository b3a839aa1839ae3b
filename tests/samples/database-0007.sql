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
INSERT INTO "alembic_version" VALUES('tilehall_7');
CREATE TABLE device_links (
	code_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires FLOAT NOT NULL, 
	PRIMARY KEY (code_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "device_links" VALUES('77e6c4eeb1f64c745121eef20ffa69427ba1471e4f9e4282c7fa97b858a1e773','a77c0b9b3c088c7f',1.79884066238756012913e+09);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	secret_hash TEXT NOT NULL, 
	label TEXT NOT NULL, 
	added FLOAT NOT NULL, 
	seen FLOAT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('7d5b0f01cd623d5b','a77c0b9b3c088c7f','928410162b20fdc0d721e287e3083f1252aefaf73fc0af678f5940a2d7dbfdd6','Firefox on Linux',1.79875426143508982661e+09,1.79875426143508982661e+09);
INSERT INTO "devices" VALUES('6b85d99b0e6edbd8','5f86d63483e883fa','effa0fc818a02872edabbecbec2386a80b1db76b0e89ebce1d8578d4ad0a6eb3','Safari on iPhone',1.79875426146917724613e+09,1.79875426146917724613e+09);
CREATE TABLE hall (
	id TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hall" VALUES('sample');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('23521af1af5bfbe14c89','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"146816362966051444923773602174504107211","start":{"version":1,"round":{"deck":[4,3,8,1,2,5,7,6],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
INSERT INTO "headers" VALUES('09e72eaa0caef1c54287','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"206747979803315256346866838033550263019","start":{"version":1,"round":{"deck":[2,4,7,8,5,1,3,6],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
CREATE TABLE holdings (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	shelf TEXT DEFAULT 'listed' NOT NULL, 
	PRIMARY KEY (player_id, table_id, token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "holdings" VALUES('a77c0b9b3c088c7f','23521af1af5bfbe14c89','1441549ef89c9922dd232ff9f48c3453dc4295b37eb1ad1cdc48fd759ca344c3','hidden');
INSERT INTO "holdings" VALUES('5f86d63483e883fa','23521af1af5bfbe14c89','752e957de11cb72b882f1e3a151e118d8d5b63b4c5a906ebe343d5a901d35201','listed');
INSERT INTO "holdings" VALUES('a77c0b9b3c088c7f','09e72eaa0caef1c54287','1441549ef89c9922dd232ff9f48c3453dc4295b37eb1ad1cdc48fd759ca344c3','listed');
INSERT INTO "holdings" VALUES('5f86d63483e883fa','09e72eaa0caef1c54287','752e957de11cb72b882f1e3a151e118d8d5b63b4c5a906ebe343d5a901d35201','listed');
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
INSERT INTO "log" VALUES('23521af1af5bfbe14c89',1,'play','{"seat":0,"action":"draw","events":[{"kind":"draw","text":"Seat 0 drew.","data":{},"reveals":true,"secret":{"seat":0,"text":"You drew 6.","data":{"card":6}}}]}',NULL,1.79875426236307191848e+09,0);
INSERT INTO "log" VALUES('23521af1af5bfbe14c89',2,'resign','{"seat":1,"action":"(resigns)","events":[{"kind":"resign","text":"Player 2 resigned.","data":{"seat":1},"reveals":true},{"kind":"verdict","text":"The game goes to Player 1.","data":{"winners":[0]}}]}',NULL,1.7987542623692889213e+09,1);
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
CREATE TABLE player_items (
	player_id TEXT NOT NULL, 
	collection TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	value JSON NOT NULL, 
	added FLOAT NOT NULL, 
	PRIMARY KEY (player_id, collection, "key"), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "player_items" VALUES('a77c0b9b3c088c7f','skirmish.decks','1-1','{"format":1,"value":{"id":"1-1","name":"First try","faction":"wardens","cards":{"spearman":2},"code":null}}',1.79875426240248513214e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('a77c0b9b3c088c7f','Zoë');
INSERT INTO "players" VALUES('5f86d63483e883fa','Kit');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT, 
	invite_hash TEXT, 
	name TEXT, 
	stand_in TEXT, 
	votes JSON, 
	proposed TEXT, 
	fallback TEXT, 
	offered BOOLEAN DEFAULT 0 NOT NULL, 
	vacated TEXT, 
	last_stand_in TEXT, 
	moves_at_change INTEGER DEFAULT '0' NOT NULL, 
	person_moves INTEGER DEFAULT '0' NOT NULL, 
	stand_in_moves INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('23521af1af5bfbe14c89',0,'me','1441549ef89c9922dd232ff9f48c3453dc4295b37eb1ad1cdc48fd759ca344c3',NULL,'Zoë',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('23521af1af5bfbe14c89',1,'invite','752e957de11cb72b882f1e3a151e118d8d5b63b4c5a906ebe343d5a901d35201',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('09e72eaa0caef1c54287',0,'invite','752e957de11cb72b882f1e3a151e118d8d5b63b4c5a906ebe343d5a901d35201',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('09e72eaa0caef1c54287',1,'me','1441549ef89c9922dd232ff9f48c3453dc4295b37eb1ad1cdc48fd759ca344c3',NULL,'Zoë',NULL,'[]',NULL,NULL,1,NULL,NULL,0,0,0);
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
	absent JSON, 
	glance JSON, 
	follows TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('23521af1af5bfbe14c89','whispers','Whispers for two',2,2,1,0,1.7987542623692889213e+09,'{"version":1,"round":{"deck":[4,3,8,1,2,5,7],"hands":[[6],[]],"bids":[0,0],"turn":1}}',2,NULL,0,'09e72eaa0caef1c54287','[0]','[]',NULL,NULL);
INSERT INTO "tables" VALUES('09e72eaa0caef1c54287','whispers','Whispers for two',0,0,0,0,1.79875426237824964518e+09,'{"version":1,"round":{"deck":[2,4,7,8,5,1,3,6],"hands":[[],[]],"bids":[0,0],"turn":0}}',0,0,0,NULL,NULL,NULL,NULL,'23521af1af5bfbe14c89');
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE UNIQUE INDEX ix_devices_secret_hash ON devices (secret_hash);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_device_links_player_id ON device_links (player_id);
CREATE INDEX ix_holdings_table_id ON holdings (table_id);
COMMIT;
