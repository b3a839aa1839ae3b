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
INSERT INTO "device_links" VALUES('136221b2732130b224851a39d8c4e56e4baeeeeb6e2b3589f8a01cd2591e2386','e6561a3a47d1bdb9',1.79884095288413619999e+09);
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
INSERT INTO "devices" VALUES('03226a61b768821c','e6561a3a47d1bdb9','928410162b20fdc0d721e287e3083f1252aefaf73fc0af678f5940a2d7dbfdd6','Firefox on Linux',1.79875455201197838785e+09,1.79875455201197838785e+09);
INSERT INTO "devices" VALUES('fc3c2818c498f189','21992c003b6c3900','645848cc0470558dd1d471ce952dc9d0a556cb6305c4ea49a0d5862e3738be7e','Safari on iPhone',1.7987545520438988209e+09,1.7987545520438988209e+09);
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
INSERT INTO "headers" VALUES('377c9557a9c78467592a','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"144112646595332770150089849893314457701","start":{"version":1,"round":{"deck":[1,3,4,7,2,8,6,5],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
INSERT INTO "headers" VALUES('7c27e7997da7229208ea','{"format":3,"game":"whispers","rules":1,"seats":2,"title":"Whispers for two","options":{},"content":{},"pictures":[],"seed":"59497379556781842993281816774198324506","start":{"version":1,"round":{"deck":[7,5,3,6,1,8,2,4],"hands":[[],[]],"bids":[0,0],"turn":0}},"resumed":null}');
CREATE TABLE holdings (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	shelf TEXT DEFAULT 'listed' NOT NULL, 
	PRIMARY KEY (player_id, table_id, token_hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "holdings" VALUES('e6561a3a47d1bdb9','377c9557a9c78467592a','e9d48b40d5ef4410859aa0b053882495697cf4208d36c69977906c0077024a0e','hidden');
INSERT INTO "holdings" VALUES('21992c003b6c3900','377c9557a9c78467592a','7cbd0b7694b72bc8924b916f534902524492b05ebc7795dbe9f474e1fb4e3a79','listed');
INSERT INTO "holdings" VALUES('e6561a3a47d1bdb9','7c27e7997da7229208ea','e9d48b40d5ef4410859aa0b053882495697cf4208d36c69977906c0077024a0e','listed');
INSERT INTO "holdings" VALUES('21992c003b6c3900','7c27e7997da7229208ea','7cbd0b7694b72bc8924b916f534902524492b05ebc7795dbe9f474e1fb4e3a79','listed');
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
INSERT INTO "log" VALUES('377c9557a9c78467592a',1,'play','{"seat":0,"action":"draw","events":[{"kind":"draw","text":"Seat 0 drew.","data":{},"reveals":true,"secret":{"seat":0,"text":"You drew 5.","data":{"card":5}}}]}',NULL,1.79875455286159658427e+09,0);
INSERT INTO "log" VALUES('377c9557a9c78467592a',2,'resign','{"seat":1,"action":"(resigns)","events":[{"kind":"resign","text":"Player 2 resigned.","data":{"seat":1},"reveals":true},{"kind":"verdict","text":"The game goes to Player 1.","data":{"winners":[0]}}]}',NULL,1.79875455286723709112e+09,1);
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
INSERT INTO "player_items" VALUES('e6561a3a47d1bdb9','skirmish.decks','1-1','{"format":1,"value":{"id":"1-1","name":"First try","faction":"wardens","cards":{"spearman":2},"code":null}}',1.79875455289488029482e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('e6561a3a47d1bdb9','Zoë');
INSERT INTO "players" VALUES('21992c003b6c3900','Kit');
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
INSERT INTO "seats" VALUES('377c9557a9c78467592a',0,'me','e9d48b40d5ef4410859aa0b053882495697cf4208d36c69977906c0077024a0e',NULL,'Zoë',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('377c9557a9c78467592a',1,'invite','7cbd0b7694b72bc8924b916f534902524492b05ebc7795dbe9f474e1fb4e3a79',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('7c27e7997da7229208ea',0,'invite','7cbd0b7694b72bc8924b916f534902524492b05ebc7795dbe9f474e1fb4e3a79',NULL,'Kit',NULL,'[]',NULL,NULL,0,NULL,NULL,0,0,0);
INSERT INTO "seats" VALUES('7c27e7997da7229208ea',1,'me','e9d48b40d5ef4410859aa0b053882495697cf4208d36c69977906c0077024a0e',NULL,'Zoë',NULL,'[]',NULL,NULL,1,NULL,NULL,0,0,0);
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
INSERT INTO "tables" VALUES('377c9557a9c78467592a','whispers','Whispers for two',2,2,1,0,1.79875455286723709112e+09,'{"version":1,"round":{"deck":[1,3,4,7,2,8,6],"hands":[[5],[]],"bids":[0,0],"turn":1}}',2,NULL,0,'7c27e7997da7229208ea','[0]','[]',NULL,NULL);
INSERT INTO "tables" VALUES('7c27e7997da7229208ea','whispers','Whispers for two',0,0,0,0,1.79875455287545466418e+09,'{"version":1,"round":{"deck":[7,5,3,6,1,8,2,4],"hands":[[],[]],"bids":[0,0],"turn":0}}',0,0,0,NULL,NULL,NULL,NULL,'377c9557a9c78467592a');
CREATE INDEX ix_tables_bot_to_move ON tables (bot_to_move) WHERE bot_to_move = 1;
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
CREATE UNIQUE INDEX ix_devices_secret_hash ON devices (secret_hash);
CREATE INDEX ix_devices_player_id ON devices (player_id);
CREATE INDEX ix_device_links_player_id ON device_links (player_id);
CREATE INDEX ix_holdings_table_id ON holdings (table_id);
COMMIT;
