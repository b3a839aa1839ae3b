BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('tilehall_1');
CREATE TABLE headers (
	table_id TEXT NOT NULL, 
	header JSON NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "headers" VALUES('sample','{"format": 1, "game": "unscramble", "rules": 1, "seats": 1, "title": "Your picture, 7 tiles", "options": {"picture": "48c0c7134be76fe33efcbd6aa44bb43e", "size": "2x3", "operators": ["ring6_60", "vertex3_120"], "scramble": null, "position": "1.2x3.14.aanaababf1aahablaaz"}, "content": {"width": 2, "height": 3, "aspect": 1.5, "lesson": []}, "pictures": ["48c0c7134be76fe33efcbd6aa44bb43e"], "seed": "106655157029490236916593180167692556289", "start": {"version": 1, "position": "1.2x3.14.aanaababf1aahablaaz", "moves": 0}, "resumed": null}');
CREATE TABLE log (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	step JSON, 
	request TEXT, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES('sample',1,'play','{"seat": 0, "action": "vtx:0,0|0,1|1,1 cw", "events": [{"kind": "turn", "text": "Turned the vertex at 0,0 0,1 1,1 clockwise.", "data": {"anchor": "vtx:0,0|0,1|1,1", "direction": 1}}]}',NULL,1.79817839396541690822e+09);
INSERT INTO "log" VALUES('sample',2,'restart',NULL,NULL,1.79817839397619438175e+09);
INSERT INTO "log" VALUES('sample',3,'play','{"seat": 0, "action": "cell:1,1 cw", "events": [{"kind": "turn", "text": "Turned the ring at 1,1 clockwise.", "data": {"anchor": "cell:1,1", "direction": 1}}]}',NULL,1.79817839398543095593e+09);
INSERT INTO "log" VALUES('sample',4,'play','{"seat": 0, "action": "vtx:0,0|0,1|1,1 ccw", "events": [{"kind": "turn", "text": "Turned the vertex at 0,0 0,1 1,1 counter-clockwise.", "data": {"anchor": "vtx:0,0|0,1|1,1", "direction": -1}}]}',NULL,1.79817839399282932279e+09);
INSERT INTO "log" VALUES('sample',5,'undo',NULL,NULL,1.79817839399944949148e+09);
INSERT INTO "log" VALUES('sample',6,'redo',NULL,NULL,1.798178394005828619e+09);
INSERT INTO "log" VALUES('sample',7,'undo',NULL,NULL,1.79817839401278710366e+09);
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
INSERT INTO "pictures" VALUES('48c0c7134be76fe33efcbd6aa44bb43e',6,4,'image/png',1.79817839378573846812e+09,X'524946463A00000057454250565038202E0000005001009D012A0600040001402225A00004000000FEF09B43FFE1CFD5DF9DAD57FFFED687FFED687FFED687F24800',X'89504E470D0A1A0A0000000D49484452000000060000000408020000002266D9140000001549444154785E636468686040054C687C20973821004AFC01088D22A1530000000049454E44AE426082');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token_hash TEXT, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('sample',0,'me','0f35d0ae14518b96bd6d3fec3ca15801fd58c9e048b1ccdea11a71378f2acdc9');
CREATE TABLE table_pictures (
	table_id TEXT NOT NULL, 
	picture_id TEXT NOT NULL, 
	PRIMARY KEY (table_id, picture_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "table_pictures" VALUES('sample','48c0c7134be76fe33efcbd6aa44bb43e');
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
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','unscramble','Your picture, 7 tiles',7,1,0,4000,1.79817839401278710366e+09,'{"version": 1, "position": "1.2x3.14.abgaaoabm1aacabaaai", "moves": 1}');
CREATE INDEX ix_table_pictures_picture_id ON table_pictures (picture_id);
COMMIT;
