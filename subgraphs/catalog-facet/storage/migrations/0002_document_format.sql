-- No row changes. Being migrated makes a release that reads only JSON documents refuse this database.
COMMENT ON COLUMN "catalog_facet"."products"."document" IS 'A JSON object, or format 2: fields with tabs between them.';
