CREATE SCHEMA "orders";
--> statement-breakpoint
CREATE SEQUENCE "orders"."sale_price_versions" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "orders"."carts" (
	"account" text COLLATE "C" PRIMARY KEY NOT NULL,
	"lines" jsonb NOT NULL,
	"changed_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."guest_visits" (
	"network" text PRIMARY KEY NOT NULL,
	"since" timestamp with time zone DEFAULT now() NOT NULL,
	"sessions" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."orders" (
	"id" uuid PRIMARY KEY NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"state" text COLLATE "C" NOT NULL,
	"email" text COLLATE "C",
	"placed_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone,
	"body" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."tallies" (
	"key" text COLLATE "C" PRIMARY KEY NOT NULL,
	"used" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."stock_ledger" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "orders"."stock_ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"variant_id" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"reason" text NOT NULL,
	"on_hand_change" integer NOT NULL,
	"reserved_change" integer NOT NULL,
	"available_change" integer NOT NULL,
	"available" integer,
	"order_ids" uuid[] NOT NULL,
	"author" text,
	"note" text,
	CONSTRAINT "stock_ledger_variant_id_id_pk" PRIMARY KEY("variant_id","id")
);
--> statement-breakpoint
CREATE TABLE "orders"."variants" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"version" bigint NOT NULL,
	"name" text,
	"sku" text,
	"price" text,
	"published" boolean NOT NULL,
	"imported_stock" integer,
	"previous_imported_stock" integer,
	"opening_stock" integer,
	"opened_at" timestamp with time zone DEFAULT now() NOT NULL,
	"on_hand" integer,
	"reserved" bigint DEFAULT 0 NOT NULL,
	"backorder_limit" integer DEFAULT 0 NOT NULL,
	"lead_time_days" integer,
	"stock_version" bigint DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."coupons" (
	"folded_code" text COLLATE "C" PRIMARY KEY NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"percent_off" text,
	"amount_off" text,
	"min_total" text,
	"max_uses" integer,
	"max_uses_per_customer" integer,
	"starts_at" timestamp with time zone,
	"ends_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "orders"."manual_payments" (
	"kind" text PRIMARY KEY NOT NULL,
	"enabled" boolean NOT NULL,
	"name" text NOT NULL,
	"instructions" text,
	"hold_minutes" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."sale_items" (
	"sale_id" uuid NOT NULL,
	"variant_id" text COLLATE "C" NOT NULL,
	"price" text NOT NULL,
	CONSTRAINT "sale_items_sale_id_variant_id_pk" PRIMARY KEY("sale_id","variant_id")
);
--> statement-breakpoint
CREATE TABLE "orders"."sales" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"per_customer_limit" integer,
	"item_count" integer NOT NULL,
	"announce_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "orders"."shipping_methods" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"rates" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."shop_facts" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."tax_rates" (
	"id" text PRIMARY KEY NOT NULL,
	"country" text,
	"region" text,
	"percent" text NOT NULL,
	"included" boolean NOT NULL,
	"on_shipping" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "orders"."webhook_messages" (
	"webhook_id" uuid NOT NULL,
	"id" text NOT NULL,
	"body" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp with time zone DEFAULT now(),
	"error" text,
	CONSTRAINT "webhook_messages_webhook_id_id_pk" PRIMARY KEY("webhook_id","id")
);
--> statement-breakpoint
CREATE TABLE "orders"."webhooks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"url" text NOT NULL,
	"secret" text NOT NULL,
	"events" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "orders"."sale_items" ADD CONSTRAINT "sale_items_sale_id_sales_id_fk" FOREIGN KEY ("sale_id") REFERENCES "orders"."sales"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders"."webhook_messages" ADD CONSTRAINT "webhook_messages_webhook_id_webhooks_id_fk" FOREIGN KEY ("webhook_id") REFERENCES "orders"."webhooks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "carts_by_age" ON "orders"."carts" USING btree ("changed_at");--> statement-breakpoint
CREATE INDEX "orders_by_account" ON "orders"."orders" USING btree ("account","placed_at");--> statement-breakpoint
CREATE INDEX "orders_by_state" ON "orders"."orders" USING btree ("state","placed_at");--> statement-breakpoint
CREATE INDEX "orders_by_email" ON "orders"."orders" USING btree ("email","placed_at") WHERE email is not null;--> statement-breakpoint
CREATE INDEX "orders_by_expiry" ON "orders"."orders" USING btree ("expires_at") WHERE expires_at is not null;--> statement-breakpoint
CREATE INDEX "sale_items_by_variant" ON "orders"."sale_items" USING btree ("variant_id");--> statement-breakpoint
CREATE INDEX "webhook_messages_by_due" ON "orders"."webhook_messages" USING btree ("webhook_id","due_at");